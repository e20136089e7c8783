#include "core/findings/findings.h"

#include "core/structure/recurrence_search.h"
#include "core/structure/scale_search.h"

#include <cmath>

namespace grundyscope {
namespace {

/// New values and repeats count as going on if the last three quarters of the heaps have some.
FractalVerdict fractalByTerms(const Findings& findings)
{
    const SelfSimilarity& test = findings.selfSimilarity;
    const Heap terms = findings.lastHeap + 1;
    if (terms < fewestTermsForPattern) return FractalVerdict::TooFewTerms;
    if (findings.period) return findings.period->saltus == 0 ? FractalVerdict::FewValues : FractalVerdict::FewRepeats;
    if (test.lastNewValue < terms / 4) return FractalVerdict::FewValues;
    return test.lastRepeat < terms / 4 ? FractalVerdict::FewRepeats : FractalVerdict::Fractal;
}

void judgeFractal(Findings& findings)
{
    if (!findings.selfSimilarity.holds()) {
        findings.fractal = FractalVerdict::None;
        findings.fractalCertainty = Certainty::Proved;
    } else if (const auto& proof = findings.theorems.fractal) {
        findings.fractal = proof->fact;
        findings.fractalCertainty = Certainty::Proved;
    } else {
        findings.fractal = fractalByTerms(findings);
    }
}

MoreTerms moreTermsOf(const Results& results)
{
    // A rule that was worked out for the heaps up to N has no more terms to give.
    const Family& family = familyOf(results.input());
    // Where the last take counts, the work grows so fast that a tenth of the limit is all that is quick.
    const Heap quick = results.byLastTake() ? family.largestN / 10 : family.largestN;
    const Heap farthest = family.dependsOnN ? results.lastHeap() : quick;
    return [&results, farthest](Heap lastHeap, const Progress& progress) {
        if (farthest <= results.lastHeap()) return results.g();
        return results.game()->values(std::min(lastHeap, farthest), progress).terms;
    };
}

void findPeriodAndRecurrences(Findings& findings, const Results& results, const Progress& progress)
{
    const Series& g = *results.g();
    const Theorems& theorems = findings.theorems;
    if (theorems.period) findings.period = theorems.period->fact;
    if (theorems.recurrences) findings.recurrences = theorems.recurrences->fact;
    if (theorems.period && theorems.recurrences) return;

    const std::optional<Period> seen = observePeriod(g, progress.part(0, 0.3));
    if (!theorems.period) findings.period = seen;

    // Where the terms show a period that a theorem refutes, they are too few to guess anything from.
    const bool isNeverPeriodic = theorems.period && !findings.period;
    if (theorems.recurrences || (seen && isNeverPeriodic)) return;

    std::vector<Recurrence>& guesses = findings.recurrences.byClass;
    guesses = findRecurrences(g, findings.period ? RecurrenceSearch::ClosedForms : RecurrenceSearch::All,
                              progress.part(0.3, 1));
    if (!findings.period) dropCoincidences(guesses, results.g(), moreTermsOf(results), progress.quiet());

    // Such theorems rest on gaps that grow between the heaps of one value, which no constant class can have.
    if (isNeverPeriodic)
        std::erase_if(guesses, [](const Recurrence& guess) { return guess.factor == 0 && guess.added.slope == 0; });
}

std::optional<FractalScale> scaleOf(const Findings& findings, const Results& results, const Progress& progress)
{
    if (findings.theorems.scale) return findings.theorems.scale->fact;
    if (findings.period) return std::nullopt;

    std::optional<FractalScale> scale =
        observeScale(results.g(), findings.recurrences.byClass, moreTermsOf(results), progress);

    // The losing heaps are part of the picture, and a theorem knows their growth better than a measurement.
    const std::optional<Growth>& growth = findings.theorems.growth;
    if (scale && growth && std::abs(scale->factor / growth->factor - 1) < 0.003) {
        scale->factor = growth->factor;
        scale->label = growth->label;
    }
    return scale;
}

} // namespace

Findings findStructure(const Results& results, std::span<const KnownRule> known, const Progress& progress,
                       ScaleSearch scaleSearch)
{
    const Series& g = *results.g();
    Findings findings{.lastHeap = results.lastHeap()};
    const HeapGame& game = *results.game();
    findings.theorems = game.theorems(results.g(), progress.part(0, 0.2));
    findings.matches = matchKnownSequences(results.input(), game, results.g(), known, progress.part(0.2, 0.4));

    findPeriodAndRecurrences(findings, results, progress.part(0.4, 0.7));
    findings.selfSimilarity = testSelfSimilarity(g, progress.part(0.7, 0.8));
    judgeFractal(findings);
    findings.losingHeaps = findLosingHeaps(g, progress.part(0.8, 0.85));
    constexpr std::size_t firstsLookedAt = 64;
    findings.firstOccurrences = firstOccurrencesOf(g, firstsLookedAt, progress.quiet());
    if (scaleSearch == ScaleSearch::Do) findings.scale = scaleOf(findings, results, progress.part(0.85, 1));
    return findings;
}

} // namespace grundyscope
