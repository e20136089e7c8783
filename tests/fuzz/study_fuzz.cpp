#include "core/base/input_error.h"
#include "core/io/studies/study_json.h"

#include <cassert>

using namespace grundyscope;

/// Any text is refused, or is a study that opens the same once saved.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    Study study;
    try {
        study = parseStudy({bytes, size});
    } catch (const InputError&) {
        return 0;
    }

    Study again = parseStudy(writeStudy(study));
    assert(!study.inputs.graph || *study.inputs.graph == *again.inputs.graph);
    again.inputs.graph = study.inputs.graph;
    assert(again == study);
    return 0;
}
