#include "core/base/input_error.h"
#include "core/formula/syntax/typesetting.h"
#include "core/rules/rule.h"

#include <array>
#include <cassert>

using namespace grundyscope;

/// Any text is refused, or is a formula whose values are the same a block at a time as one by one.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    try {
        const Formula formula({bytes, size});
        formulas::typeset({bytes, size}, formulas::Grammar::Number);
        ParameterValues parameters;
        for (const char letter : formula.parameters()) parameters[letter] = "3";
        const Rule rule(formula, formula, parameters);
        rule.shape(Bound::Max);

        for (const Heap first : {0, 1'000}) {
            std::array<Bounds, 4> block;
            rule.read(first, block);
            for (Heap index = 0; index < std::ssize(block); ++index) assert(block[index] == rule.at(first + index));
        }
    } catch (const InputError& error) {
        assert(!error.reason().empty());
    }
    return 0;
}
