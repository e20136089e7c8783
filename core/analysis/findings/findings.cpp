#include "core/analysis/findings/findings.h"

#include "core/analysis/findings/guess_trial.h"
#include "core/sequence/patterns/recurrence_search.h"
#include "core/sequence/patterns/scale_search.h"

#include <cmath>

namespace grundyscope {
namespace {

void addTheoremsAndPeriod(Findings& findings, const Results& results, GuessTrial& trial, const Progress& progress)
{
    findings.theorems = trial.game().theory().theorems(results.g(), progress.part(0, 0.7));
    const auto& proof = findings.theorems.period;
    findings.period = proof ? proof->fact : observePeriod(*results.g(), progress.part(0.7, 1));
    trial.testPeriod();
}

Recurrences recurrencesIn(const Findings& findings, const Series& g, const Progress& progress)
{
    if (findings.theorems.recurrences) return findings.theorems.recurrences->fact;
    return {findRecurrences(g, findings.period ? RecurrenceSearch::ClosedForms : RecurrenceSearch::All, progress)};
}

std::optional<FractalScale> scaleOf(const Findings& findings, const SeriesPointer& g, const MoreTerms& moreTerms,
                                    const Progress& progress)
{
    if (findings.theorems.scale) return findings.theorems.scale->fact;
    if (findings.period) return std::nullopt;

    std::optional<FractalScale> scale = observeScale(g, findings.recurrences.byClass, moreTerms, progress);

    // The losing heaps are part of the picture, and a theorem knows their growth better than a measurement.
    const std::optional<LosingGrowth>& growth = findings.theorems.growth;
    if (scale && growth && std::abs(scale->factor / growth->factor - 1) < 0.003) {
        scale->factor = growth->factor;
        scale->label = growth->label;
    }
    return scale;
}

} // namespace

Findings findPeriod(const Results& results, const Progress& progress)
{
    Findings findings{.lastHeap = results.lastHeap()};
    GuessTrial trial(results, findings, progress);
    addTheoremsAndPeriod(findings, results, trial, progress);
    trial.testAgainstProofs();
    return findings;
}

Findings findStructure(const Results& results, std::span<const KnownRule> known, const Progress& progress,
                       ScaleSearch scaleSearch)
{
    const Series& g = *results.g();
    Findings findings{.lastHeap = results.lastHeap()};
    GuessTrial trial(results, findings, progress);
    addTheoremsAndPeriod(findings, results, trial, progress.part(0, 0.3));
    trial.testKindOfRule();

    findings.matches = matchKnownSequences(results.input(), trial.game(), results.g(), known, progress.part(0.3, 0.5));
    trial.testMatches(known);
    findings.recurrences = recurrencesIn(findings, g, progress.part(0.5, 0.7));
    trial.testRecurrences();
    findings.selfSimilarity = testSelfSimilarity(g, progress.part(0.7, 0.8));
    trial.testPeel();

    findings.losingHeaps = findLosingHeaps(g, progress.part(0.8, 0.85));
    constexpr std::size_t firstsLookedAt = 64;
    findings.firstOccurrences = firstOccurrencesOf(g, firstsLookedAt, progress.quiet());
    if (scaleSearch == ScaleSearch::Do)
        findings.scale = scaleOf(findings, results.g(), trial.moreTerms(), progress.part(0.85, 1));
    trial.testAgainstProofs();
    return findings;
}

} // namespace grundyscope
