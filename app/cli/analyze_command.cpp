#include "app/cli/rule_options.h"
#include "app/cli/series_options.h"
#include "app/cli/terminal.h"
#include "core/base/limits.h"
#include "core/io/reports/findings_latex.h"
#include "core/io/reports/findings_table.h"
#include "core/io/sequences/sequence_reader.h"
#include "ui/files/file_name.h"
#include "ui/files/files.h"
#include "ui/files/known_sequences.h"

#include <iostream>

namespace grundyscope {
namespace {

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

void analyzeSweep(const Arguments& arguments, const Inputs& inputs, const Sweep& sweep,
                  const std::optional<Compared>& sequence)
{
    const ScriptRunner runScript = scriptRunnerFrom(arguments);
    const ScaleSearch scaleSearch = arguments.has("--json") ? ScaleSearch::Do : ScaleSearch::Skip;
    requireFewRules(sweep, limits::sweepRows);
    std::vector<Analysis> analyses(sweep.size());
    const SweepWork work{[&](SweptRule& rule) {
                             analyses[rule.index()] =
                                 analysisOf(*rule.results(), sequence, rule.progress(), scaleSearch);
                         },
                         [&](std::size_t index, const InputError& error) { analyses[index].error = error.what(); }};
    const SweepLog log = runSweep({inputs.rule, sweep, inputs.lastHeap}, work, runScript, terminalProgress());

    if (arguments.has("--json")) {
        writeSweepJson(std::cout, inputs.rule, sweep, analyses);
    } else {
        FindingsTable table = emptyFindingsTable(sweep, sequence.has_value());
        for (std::size_t index = 0; const Analysis& analysis : analyses) {
            const std::vector<std::string> values = sweep.valuesAt(index++);
            table.rows.push_back(analysis.error ? problemRow(table, values, *analysis.error)
                                                : findingsRow(values, analysis));
        }
        (arguments.has("--csv") ? writeFindingsCsv : writeFindingsColumns)(std::cout, table);
    }
    if (log.firstFailure) throw inRuleFile(*log.firstFailure, arguments);
}

void analyze(const Arguments& arguments)
{
    const auto [study, sweep] = sweptStudyFrom(arguments, limits::sweepRows);
    if (arguments.has("--csv") && !sweep) throw InputError("--csv is for a sweep, such as --set k=2..20");

    const std::optional<std::string> path = arguments.value("--against");
    if (!path && arguments.has("--series"))
        throw InputError("--series says what to compare with the file of --against");
    if (arguments.has("--latex") && sweep) throw InputError("--latex is for one rule, not for a sweep");
    const SeriesChoice choice = seriesChoiceFrom(arguments);
    std::optional<Compared> sequence;
    if (path)
        sequence = {parseFile(pathFromBytes(*path),
                              [](std::string_view text) { return parseSequence(text, terminalProgress()); }),
                    choice};
    if (sweep) return analyzeSweep(arguments, study.inputs, *sweep, sequence);

    const ResultsPointer results = resultsFrom(arguments, study);
    const Analysis analysis = analysisOf(*results, sequence, terminalProgress());
    if (arguments.has("--json"))
        writeAnalysisJson(std::cout, study.inputs.rule, analysis);
    else if (arguments.has("--latex"))
        std::cout << findingsAsLatex(study.inputs.rule, results->lastHeap(), statementsOf(analysis, path.value_or("")));
    else
        writeAnalysisText(std::cout, study.inputs.rule, analysis, path.value_or(""));
}

} // namespace

Command analyzeCommand()
{
    std::vector<Option> options = seriesOptions("What to compare with the file (default g)");
    options.insert(options.begin(), {"--against", "FILE", "Compare with an OEIS b-file or a list of terms"});
    options.insert(options.end(), {{"--json", "", "Print JSON instead of sentences"},
                                   flagExcluding("--latex", "Print the sentences as LaTeX", {"--json", "--csv"}),
                                   flagExcluding("--csv", "Print the table of a sweep as CSV", {"--json"})});
    return {.name = "analyze",
            .summary = "Find fractals, periods, recurrences and OEIS matches",
            .examples = {"analyze --preset max-half", "analyze --max \"cycle(k, 6)\" --set k=2..12",
                         "analyze --max \"floor(n/2)\" -n 10000 --against b003602.txt"},
            .takesRule = true,
            .options = options,
            .run = analyze};
}

} // namespace grundyscope
