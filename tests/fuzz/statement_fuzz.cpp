#include "core/analysis/conjecture/line.h"
#include "core/formula/syntax/typesetting.h"

#include <cassert>

using namespace grundyscope;

/// Any text is refused with a reason, or is a conjecture whose verdict does not depend on how far failures are sought.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    static const ResultsPointer results = computeResults({.texts = {{"max", "n/2"}}}, 12, {});
    try {
        ConjectureTest test{{bytes, size}};
        formulas::typeset(test.text, formulas::Grammar::Statement);
        for (const char letter : formOfLine(test.text).letters) test.parameters[letter] = "3";
        const LineOutcome outcome = workOutLine(test.text, test.parameters, results);
        if (const auto* verdict = std::get_if<ConjectureVerdict>(&outcome)) {
            assert(verdict->tested > 0 && verdict->tested <= verdict->testedInAll);
            assert(verdict->counterexample.has_value() == (verdict->failureCount > 0) && !describe(*verdict).empty());
        }
    } catch (const InputError& error) {
        assert(!error.reason().empty());
    }
    return 0;
}
