#include "app/cli/rule_options.h"
#include "app/cli/terminal.h"
#include "core/analysis/conjecture/decision.h"
#include "core/analysis/conjecture/line.h"
#include "core/base/limits.h"
#include "core/io/reports/verdict_report.h"

#include <iostream>

namespace grundyscope {
namespace {

struct TestOptions : RuleOptions {
    using RuleOptions::RuleOptions;
    const OptionText& statement =
        text("STATEMENT", "CONDITION",
             "A condition on n, with g(x), zeros(j), pass(x), period and the other names of a line", Need::Required);
    const OptionNumber& from = number("--from", "A", "Test from n = A on", 0, limits::lastHeap);
    const OptionText& against = text("--against", "FILE", "A b-file or a list, which the statement calls a(n)");
    const Flag& json = flag("--json", "Answer in JSON");
    const Flag& latex = flag("--latex", "Set the proposition and its proof in LaTeX", {"--json"});
};

void testOverSweep(const TestOptions& options, const Study& study, const Sweep& sweep)
{
    requireFewRules(sweep, limits::sweepRows);
    if (options.latex) throw InputError("--latex sets the proof for one rule: give each letter one value");
    const Surroundings surroundings = surroundingsFrom(options, study, options.against);
    SweptConjecture conjecture = sweptConjectureOf(*options.statement, study.inputs);
    conjecture.file = surroundings.file;
    conjecture.from = options.from.value_or(0);
    conjecture.seeksProofs = true;

    const SweptRules rules{study.inputs.rule, sweep, study.inputs.lastHeap};
    std::vector<RuleVerdict> verdicts(sweep.size());
    const SweepWork work{
        [&](SweptRule& rule) { verdicts[rule.index()] = testOnRule(conjecture, rule, surroundings.runScript); },
        [&](std::size_t index, const InputError& error) { verdicts[index] = RuleVerdict::ofError(error); }};
    const SweepLog log = runSweep(rules, work, surroundings.runScript, terminalProgress());

    if (log.firstFailure && log.failures == sweep.size()) throw InputError(*log.firstFailure);
    if (options.json)
        std::cout << verdictsJson(rules, verdicts) << '\n';
    else
        writeFindingsColumns(std::cout, verdictsTable(rules, verdicts));
    if (log.firstFailure) throw InputError(*log.firstFailure);
}

void testStatement(const TestOptions& options)
{
    const auto [study, sweep] = sweptStudyFrom(options, limits::sweepRows, {*options.statement});
    if (sweep) return testOverSweep(options, study, *sweep);

    ConjectureTest test{.text = *options.statement, .goesOnToProof = true};
    test.from = options.from.value_or(0);
    test.parameters = parametersOfLines(study.inputs);
    const Scope scope(resultsFrom(options, study), surroundingsFrom(options, study, options.against));
    const ConjectureVerdict verdict =
        decideConjecture(testConjecture(test, scope, terminalProgress()), test, scope, terminalProgress());
    if (options.latex && !verdict.proof) throw InputError("there is no proof to set in LaTeX. " + describe(verdict));
    if (options.latex) {
        std::cout << verdict.proof->latex();
    } else if (options.json) {
        std::cout << jsonInLine(membersOf(verdict)) << '\n';
    } else {
        std::cout << describe(verdict) << '\n';
        if (verdict.proof) writeProof(std::cout, *verdict.proof);
    }
}

} // namespace

const Command testCommand{.name = "test",
                          .summary = "Test a conjecture up to N, then try to prove or refute it for all n",
                          .examples = {"test --max n/2 'g(2n+1) == g(n)'",
                                       "test --preset max-root -n 1e6 'g(n) <= sqrt(n)' --json",
                                       "test --max 2n/3 -n 1e6 'zeros(n+1) == 3*zeros(n) + 1'",
                                       "test --takes '2, 4k, 4k+2' --pass --set k=1..20 -n 2000 'period = 8k'"},
                          .declare = declareCommand<TestOptions, testStatement>};

} // namespace grundyscope
