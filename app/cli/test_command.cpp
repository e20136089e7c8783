#include "app/cli/rule_options.h"
#include "app/cli/terminal.h"
#include "core/analysis/conjecture/line.h"
#include "core/base/limits.h"
#include "core/io/reports/verdict_report.h"

#include <iostream>

namespace grundyscope {
namespace {

struct TestOptions : RuleOptions {
    using RuleOptions::RuleOptions;
    const OptionText& statement =
        text("STATEMENT", "CONDITION", "A condition on n, with g(x), zeros(j), pass(x), period and the other names of a line",
             Need::Required);
    const OptionNumber& from = number("--from", "A", "Test from n = A on", 0, limits::lastHeap);
    const OptionText& against = text("--against", "FILE", "A b-file or a list, which the statement calls a(n)");
    const Flag& json = flag("--json", "Answer in JSON");
};

void testStatement(const TestOptions& options)
{
    ConjectureTest test{*options.statement};
    test.from = options.from.value_or(0);
    const Study study = studyFrom(options, {*options.statement});
    test.parameters = parametersOfLines(study.inputs);
    const Scope scope(resultsFrom(options, study), surroundingsFrom(options, study, options.against));
    const ConjectureVerdict verdict = testConjecture(test, scope, terminalProgress());
    std::cout << (options.json ? jsonInLine(membersOf(verdict)) : describe(verdict)) << '\n';
}

} // namespace

const Command testCommand{.name = "test",
                          .summary = "Test a conjecture on every heap up to N",
                          .examples = {"test --max n/2 'g(2n+1) == g(n)'",
                                       "test --preset max-root -n 1e6 'g(n) <= sqrt(n)' --json",
                                       "test --max 2n/3 -n 1e6 'zeros(n+1) == 3*zeros(n) + 1'"},
                          .declare = declareCommand<TestOptions, testStatement>};

} // namespace grundyscope
