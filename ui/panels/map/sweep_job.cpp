#include "ui/panels/map/sweep_job.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "ui/figure/paint/thumbnail.h"
#include "ui/files/known_sequences.h"

namespace grundyscope {

SweepOutcome performSweep(const SweepRequest& request, const Progress& progress)
{
    const Sweep& sweep = request.rules.sweep;
    SweepOutcome outcome{emptyFindingsTable(sweep, false),
                         std::vector<QImage>(std::min(sweep.size(), limits::sweepPlots))};
    FindingsTable& table = outcome.table;
    table.rows.resize(sweep.size());
    const auto describeRule = [&](SweptRule& rule) {
        const Results& results = *rule.results();
        Analysis analysis;
        analysis.findings = findStructure(results, builtInKnownRules(), rule.progress(), ScaleSearch::Skip);
        table.rows[rule.index()] = findingsRow(sweep.valuesAt(rule.index()), analysis);
        if (rule.index() < outcome.plots.size())
            outcome.plots[rule.index()] = drawThumbnail(results, request.view, SweepOutcome::plotSize,
                                                        request.pixelRatio, *request.colors, rule.progress());
    };
    const auto describeFailure = [&](std::size_t index, const InputError& error) {
        table.rows[index] = problemRow(table, sweep.valuesAt(index), error.what());
    };
    runSweep(request.rules, {describeRule, describeFailure}, {}, progress); // A script has no letter to sweep.
    return outcome;
}

} // namespace grundyscope
