#include "app/cli/rule_options.h"
#include "app/cli/terminal.h"
#include "core/analysis/conjecture/line.h"
#include "core/analysis/findings/statements.h"
#include "core/base/limits.h"
#include "core/io/reports/findings_report.h"
#include "core/io/reports/findings_table.h"
#include "ui/files/built_in.h"

#include <iostream>

namespace grundyscope {
namespace {

struct AnalyzeOptions : RuleOptions {
    using RuleOptions::RuleOptions;
    const OptionText& against = text("--against", "FILE", "Compare with an OEIS b-file or a list of terms");
    const std::optional<TermSeries>& series =
        choice<TermSeries>("--series", "SERIES", "What to compare with the file (default g)", termSeriesNames);
    const OptionNumber& value = number("--value", "V", "The value for --series heaps", 0, limits::lastHeap);
    const OptionText& expression = text("--expr", "F", "The findings of a formula in n, in place of those of g");
    const OptionNumber& from = number("--from", "A", "Start --expr at n = A", 0, limits::lastHeap);
    const OptionNumber& count = number("--count", "K", "Only the first K terms of --expr", 1, limits::lastHeap);
    const Flag& json = flag("--json", "Print JSON instead of sentences");
    const Flag& latex = flag("--latex", "Print the sentences as LaTeX", {"--json", "--csv"});
    const Flag& csv = flag("--csv", "Print the table of a sweep as CSV", {"--json"});
};

struct Compared {
    Sequence sequence;
    SeriesChoice with;
};

Analysis analysisOf(const Results& results, const std::optional<Compared>& sequence, const Progress& progress,
                    ScaleSearch scaleSearch = ScaleSearch::Do)
{
    Analysis analysis{.findings = findStructure(results, builtInKnownRules(), progress, scaleSearch)};
    if (sequence) analysis.comparison = compareSeries(results, sequence->with, sequence->sequence, progress.quiet());
    return analysis;
}

void printStatements(const AnalyzeOptions& options, const Inputs& inputs, std::span<const Statement> statements)
{
    if (options.latex)
        std::cout << findingsAsLatex(inputs.rule, inputs.lastHeap, statements);
    else
        writeStatements(std::cout, inputs.rule, inputs.lastHeap, statements);
}

void analyzeSweep(const AnalyzeOptions& options, const Inputs& inputs, const Sweep& sweep,
                  const std::optional<Compared>& sequence)
{
    const ScriptRunner runScript = scriptRunnerFrom(options);
    const ScaleSearch scaleSearch = options.json ? ScaleSearch::Do : ScaleSearch::Skip;
    requireFewRules(sweep, limits::sweepRows);
    std::vector<Analysis> analyses(sweep.size());
    const SweepWork work{[&](SweptRule& rule) {
                             analyses[rule.index()] =
                                 analysisOf(*rule.results(), sequence, rule.progress(), scaleSearch);
                         },
                         [&](std::size_t index, const InputError& error) { analyses[index].error = error.what(); }};
    const SweepLog log = runSweep({inputs.rule, sweep, inputs.lastHeap}, work, runScript, terminalProgress());

    if (options.json) {
        writeSweepJson(std::cout, inputs.rule, sweep, analyses);
    } else {
        FindingsTable table = emptyFindingsTable(sweep, sequence.has_value());
        for (std::size_t index = 0; const Analysis& analysis : analyses) {
            const std::vector<std::string> values = sweep.valuesAt(index++);
            table.rows.push_back(analysis.error ? problemRow(table, values, *analysis.error)
                                                : findingsRow(values, analysis));
        }
        (options.csv ? writeFindingsCsv : writeFindingsColumns)(std::cout, table);
    }
    if (log.firstFailure) throw inRuleFile(*log.firstFailure, options);
}

void analyzeExpression(const AnalyzeOptions& options)
{
    if (options.series || options.value) throw InputError("--expr and --series each name the sequence: choose one");
    const auto [study, sweep] = sweptStudyFrom(options, limits::sweepRows, {*options.expression});
    if (sweep || options.csv) throw InputError("--expr is for one rule, not for a sweep");
    const Scope scope(resultsFrom(options, study), surroundingsFrom(options, study, options.against));
    const SequenceRequest request{*options.expression, parametersOfLines(study.inputs), options.from.value_or(0),
                                  options.count};
    const CalculatedPointer sequence = expressionFrom(request, scope);
    const LineFindings findings = findStructure(sequence, terminalProgress());
    std::vector<Statement> statements = statementsOf(findings);
    std::optional<Comparison> comparison;
    if (options.against) {
        comparison = compareLine(sequence, *scope.surroundings().file, terminalProgress());
        statements.insert(statements.begin() + 1, statementOf(*comparison, *options.against));
    }
    if (options.json) return writeLineJson(std::cout, study.inputs.rule, study.inputs.lastHeap, findings, comparison);
    printStatements(options, study.inputs, statements);
}

void analyzeBoard(const AnalyzeOptions& options, const Study& study, bool isSweep)
{
    if (isSweep || options.against || options.series || options.value)
        throw InputError(
            "a board is analyzed alone: test can sweep it, and --expr 'g(n, 2)' compares a line of it with a file");
    const BoardFindings findings = findStructure(*resultsFrom(options, study)->board(), terminalProgress());
    if (options.json) return writeBoardJson(std::cout, study.inputs.rule, findings);
    printStatements(options, study.inputs, statementsOf(findings));
}

void analyze(const AnalyzeOptions& options)
{
    if (options.expression) return analyzeExpression(options);
    if (options.from || options.count) throw InputError("--from and --count choose the terms of --expr");
    const auto [study, sweep] = sweptStudyFrom(options, limits::sweepRows);
    if (options.csv && !sweep) throw InputError("--csv is for a sweep, such as --set k=2..20");

    if (study.inputs.rule.hasTwoHeaps()) return analyzeBoard(options, study, sweep.has_value());
    const OptionText& path = options.against;
    if (!path && options.series) throw InputError("--series says what to compare with the file of --against");
    if (options.latex && sweep) throw InputError("--latex is for one rule, not for a sweep");
    const SeriesChoice choice = seriesChoiceOf(options.series, options.value);
    std::optional<Compared> sequence;
    if (path) sequence = {readSequenceFile(*path), choice};
    if (sweep) return analyzeSweep(options, study.inputs, *sweep, sequence);

    const Analysis analysis = analysisOf(*resultsFrom(options, study), sequence, terminalProgress());
    if (options.json) return writeAnalysisJson(std::cout, study.inputs.rule, analysis);
    printStatements(options, study.inputs, statementsOf(analysis, path.value_or("")));
}

} // namespace

const Command analyzeCommand{.name = "analyze",
                             .summary = "Find fractals, periods, recurrences and OEIS matches",
                             .examples = {"analyze --preset max-half", "analyze --max \"cycle(k, 6)\" --set k=2..12",
                                          "analyze --max \"floor(n/2)\" -n 10000 --against b003602.txt"},
                             .declare = declareCommand<AnalyzeOptions, analyze>};

} // namespace grundyscope
