#include "core/base/input_error.h"
#include "core/games/octal/code_words.h"

#include <cassert>

using namespace grundyscope;

/// Any text is refused with a place, or is a code that means the same when written back and when shortened.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    OctalCode code;
    try {
        code = parseOctalCode({bytes, size});
    } catch (const InputError& error) {
        assert(!error.reason().empty() && error.place().column >= 1 && error.place().column <= size + 1);
        return 0;
    }
    const OctalCode shortest = shortestForm(code);
    assert(shortestForm(parseOctalCode(textOf(code))) == shortest);
    for (Heap take = 0; take < 3 * Heap{mostOctalDigits}; ++take) assert(code.digitOf(take) == shortest.digitOf(take));
    assert(sentenceOf(code).ends_with('.'));
    return 0;
}
