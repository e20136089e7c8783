#include "app/cli/rule_options.h"
#include "app/cli/terminal.h"
#include "core/analysis/conjecture/conjecture.h"
#include "core/base/whole_number.h"
#include "core/io/json/json_text.h"

#include <iostream>

namespace grundyscope {
namespace {

void testStatement(const Arguments& arguments)
{
    ConjectureTest test{*arguments.value("STATEMENT")};
    test.from = parseWholeNumber(arguments.value("--from").value_or("0"), "--from", 0, limits::lastHeap);
    const Study study = studyFrom(arguments);
    test.parameters = parametersOfConjectures(study.inputs);
    const ConjectureVerdict verdict = testConjecture(test, resultsFrom(arguments, study), terminalProgress());
    if (!arguments.has("--json")) {
        std::cout << "It " << describe(verdict)
                  << (verdict.counterexample ? ".\n" : ". That is observed, not proved.\n");
        return;
    }
    std::cout << jsonInLine({{"holds", jsonOf(!verdict.counterexample)},
                             {"counterexample", verdict.counterexample ? jsonOf(*verdict.counterexample) : "null"},
                             {"tested", jsonOf(verdict.tested)}})
              << '\n';
}

} // namespace

Command testCommand()
{
    return {.name = "test",
            .summary = "Test a conjecture on every heap up to N",
            .examples = {"test --max n/2 'g(2n+1) == g(n)'", "test --preset max-root -n 1e6 'g(n) <= sqrt(n)' --json",
                         "test --max 2n/3 -n 1e6 'zeros(n+1) == 3*zeros(n) + 1'"},
            .takesRule = true,
            .options = {{"STATEMENT", "CONDITION",
                         "A condition on n, with g(x), generation(x), zeros(j), min(x) and max(x)",
                         Option::Count::Required},
                        {"--from", "A", "Test from n = A on"},
                        {"--json", "", "Answer in JSON"}},
            .run = testStatement};
}

} // namespace grundyscope
