#include "core/base/input_error.h"
#include "core/games/play/heap_text.h"

#include <cassert>
#include <string>
#include <vector>

using namespace grundyscope;

/// Any text is refused, or gives the heaps that the Play tab reads in it. Their sizes read back once written.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    const std::string text(bytes, size);
    try {
        parseHeapArguments(std::vector{text, text});
    } catch (const InputError& error) {
        assert(!error.reason().empty());
    }

    std::vector<HeapSetup> heaps;
    try {
        heaps = parseHeapFile(text);
    } catch (const InputError&) {
        return 0;
    }
    assert(parseHeaps(text) == heaps);

    // The formulas are not parsed yet, and may be anything.
    for (HeapSetup& heap : heaps) heap.rule.reset();
    assert(parseHeaps(heapsText(heaps)) == heaps);
    return 0;
}
