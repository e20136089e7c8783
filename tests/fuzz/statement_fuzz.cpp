#include "core/analysis/conjecture/conjecture.h"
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
        for (const char letter : formOfConjecture(test.text).letters) test.parameters[letter] = "3";
        const ConjectureVerdict first = testConjecture(test, results);
        test.search = FailureSearch::All;
        const ConjectureVerdict all = testConjecture(test, results);
        assert(first.tested > 0 && first.tested == all.tested && first.counterexample == all.counterexample);
    } catch (const InputError& error) {
        assert(!error.reason().empty());
    }
    return 0;
}
