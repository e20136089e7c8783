#include "core/base/input_error.h"
#include "core/graph/cartesian_sum.h"
#include "core/io/graphs/graph_reader.h"

#include <cstdlib>
#include <set>

using namespace grundyscope;

/// Whatever is read must have distinct names, and be fit to analyse: that throws if an answer fails its check.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    Drawing drawing;
    try {
        drawing = parseGraph({reinterpret_cast<const char*>(bytes), size});
    } catch (const InputError&) {
        return 0;
    }

    if (std::set(drawing.names.begin(), drawing.names.end()).size() != drawing.names.size()) std::abort();
    partsOfSum(drawing);
    analyzeGraph(Digraph(drawing), {.time = std::chrono::milliseconds(200)});
    return 0;
}
