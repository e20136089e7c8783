#include "app/cli/rule_options.h"
#include "app/cli/terminal.h"
#include "core/analysis/conjecture/conjecture.h"
#include "core/base/limits.h"
#include "core/io/json/json_text.h"

#include <iostream>

namespace grundyscope {
namespace {

struct TestOptions : RuleOptions {
    using RuleOptions::RuleOptions;
    const OptionText& statement =
        text("STATEMENT", "CONDITION", "A condition on n, with g(x), generation(x), zeros(j), min(x) and max(x)",
             Need::Required);
    const OptionNumber& from = number("--from", "A", "Test from n = A on", 0, limits::lastHeap);
    const Flag& json = flag("--json", "Answer in JSON");
};

void testStatement(const TestOptions& options)
{
    ConjectureTest test{*options.statement};
    test.from = options.from.value_or(0);
    const Study study = studyFrom(options, {*options.statement});
    test.parameters = parametersOfConjectures(study.inputs);
    const ConjectureVerdict verdict = testConjecture(test, resultsFrom(options, study), terminalProgress());
    if (!options.json) {
        std::cout << "It " << describe(verdict)
                  << (verdict.counterexample ? ".\n" : ". That is observed, not proved.\n");
        return;
    }
    std::cout << jsonInLine({{"holds", jsonOf(!verdict.counterexample)},
                             {"counterexample", jsonOf(valueOrNull(verdict.counterexample))},
                             {"tested", jsonOf(verdict.tested)}})
              << '\n';
}

} // namespace

const Command testCommand{.name = "test",
                          .summary = "Test a conjecture on every heap up to N",
                          .examples = {"test --max n/2 'g(2n+1) == g(n)'",
                                       "test --preset max-root -n 1e6 'g(n) <= sqrt(n)' --json",
                                       "test --max 2n/3 -n 1e6 'zeros(n+1) == 3*zeros(n) + 1'"},
                          .declare = declareCommand<TestOptions, testStatement>};

} // namespace grundyscope
