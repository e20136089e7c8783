#include "core/analysis/conjecture/decision.h"
#include "core/analysis/conjecture/line.h"
#include "core/formula/syntax/typesetting.h"

#include <cassert>

using namespace grundyscope;

/// Any text is refused with a reason, or gets a verdict. What is proved from 12 heaps holds on 300.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    static const ResultsPointer results = computeResults({.texts = {{"max", "n/2"}}}, 12, {});
    static const ResultsPointer more = computeResults(results->input(), 300, {});
    try {
        ConjectureTest test{{bytes, size}};
        formulas::typeset(test.text, formulas::Grammar::Statement);
        for (const char letter : formOfLine(test.text).letters) test.parameters[letter] = "3";
        const LineOutcome outcome = workOutLine(test.text, test.parameters, results);
        if (const auto* verdict = std::get_if<ConjectureVerdict>(&outcome)) {
            assert(verdict->tested <= verdict->testedInAll);
            assert(verdict->counterexample.has_value() == (verdict->failureCount > 0) && !describe(*verdict).empty());
            const ConjectureVerdict decided = decideConjecture(*verdict, test, results, {}, Search::Quick);
            assert(!decided.proof || (!decided.proof->latex().empty() && !testConjecture(test, more).fails()));
        }
    } catch (const InputError& error) {
        assert(!error.reason().empty() && error.reason().find("fault of the program") == std::string::npos);
    }
    return 0;
}
