#include "core/base/input_error.h"
#include "core/io/graphs/dot_writer.h"
#include "core/io/graphs/graph_reader.h"

#include <cstdlib>
#include <sstream>

using namespace grundyscope;

/// Whatever is read must come back the same from the writer.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    Drawing drawing;
    try {
        drawing = parseDot({reinterpret_cast<const char*>(bytes), size});
    } catch (const InputError&) {
        return 0;
    }

    std::ostringstream written;
    writeDot(written, drawing, {}, {});
    if (parseDot(written.str()) != drawing) std::abort();
    return 0;
}
