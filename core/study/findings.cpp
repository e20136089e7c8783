#include "core/study/findings.h"

namespace grundyscope {
namespace {

/// For a max that is linear and never falls, the theorem settles all heaps: only the slope matters.
Likeness likenessByTheorem(const Shape& max)
{
    if (max.atLeastHeap || max.linear->slope >= max.linear->divisor) return Likeness::FewRepeats;
    return max.linear->slope == 0 ? Likeness::FewValues : Likeness::Fractal;
}

/// New values and repeats count as going on if the last three quarters of the heaps have some.
Likeness likenessByTerms(const Findings& findings)
{
    const SelfSimilarity& test = findings.selfSimilarity;
    const Heap terms = findings.lastHeap + 1;
    const bool hasFewValues = findings.period && findings.period->saltus == 0;
    if (terms < fewestTermsForPattern) return Likeness::TooFewTerms;
    if (hasFewValues || test.lastNewValue < terms / 4) return Likeness::FewValues;
    return test.lastRepeat < terms / 4 ? Likeness::FewRepeats : Likeness::Fractal;
}

void judgeLikeness(Findings& findings, const Rule& rule)
{
    const Shape max = rule.shape(Bound::Max);
    if (!findings.selfSimilarity.holds()) {
        findings.likeness = Likeness::None;
        findings.likenessCertainty = Certainty::Proved;
    } else if (findings.classification.increasesForEver) {
        findings.likeness = likenessByTheorem(max);
        findings.likenessCertainty = Certainty::Proved;
    } else {
        findings.likeness = likenessByTerms(findings);
    }
}

} // namespace

Findings findStructure(const Results& results, std::span<const KnownRule> known, const Progress& progress)
{
    const Rule& rule = results.rule();
    const Series& g = *results.g();

    Findings findings{.lastHeap = results.lastHeap()};
    findings.classification = classifyRule(rule, results.lastHeap(), progress.part(0, 0.2));
    findings.selfSimilarity = testSelfSimilarity(g, progress.part(0.2, 0.35));
    findings.period = findPeriod(rule, g, progress.part(0.35, 0.5));
    judgeLikeness(findings, rule);

    findings.constantBounds = constantBounds(rule);
    findings.josephusStep = josephusStep(rule);
    findings.repeatingEdits = findRepeatingEdits(rule.edits());
    findings.recurrences = findRecurrences(g, findings.period ? RecurrenceSearch::ClosedForms : RecurrenceSearch::All,
                                           progress.part(0.5, 0.7));
    findings.losingHeaps = findLosingHeaps(g, progress.part(0.7, 0.75));
    findings.matches = matchKnownSequences(rule, results.g(), known, progress.part(0.75, 1));
    return findings;
}

} // namespace grundyscope
