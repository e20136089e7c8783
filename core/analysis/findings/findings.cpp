#include "core/analysis/findings/findings.h"

#include "core/analysis/findings/proved_guesses.h"
#include "core/analysis/findings/theorem_checks.h"
#include "core/base/wide_heap.h"
#include "core/rules/far_bounds.h"
#include "core/sequence/patterns/recurrence_search.h"
#include "core/sequence/patterns/scale_search.h"
#include "core/study/stated_game.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace grundyscope {
namespace {

/// How far guesses are tested. Under a min and a max alone a term costs nanoseconds; elsewhere the cost may grow
/// with the square of N.
Heap lastHeapWorthTesting(const HeapGame& game, Heap lastHeap)
{
    const bool isCheap = game.offers().allowsAllWithinBounds;
    const Heap fewest = Heap{1} << (isCheap ? 17 : 14);
    const Heap most = Heap{1} << (isCheap ? 24 : 16);
    return std::max(lastHeap, std::clamp(4 * lastHeap, fewest - 1, most - 1));
}

/// New values and repeats count as going on if the last three quarters of the heaps have some.
FractalVerdict verdictOfTerms(const SelfSimilarity& peel, Heap terms, const std::optional<Period>& period)
{
    if (!peel.holds()) return FractalVerdict::None;
    if ((period && period->saltus == 0) || peel.lastNewValue < terms / 4) return FractalVerdict::FewValues;
    if (peel.lastRepeat < terms / 4) return FractalVerdict::FewRepeats;
    return period ? FractalVerdict::TooFewTerms : FractalVerdict::Fractal;
}

/// The one place where what the heaps up to N suggest is put to the test: on many more terms, where those are cheap,
/// and against what is proved. The further terms are computed once, and only if there is a guess to test.
class GuessTrial {
public:
    GuessTrial(const Results& results, const Progress& progress)
        : results_(results),
          findings_{.lastHeap = results.lastHeap(), .testedTo = results.lastHeap()},
          progress_(progress.quiet()),
          stated_(statedGameOf(results, progress_))
    {}

    Findings ofPeriod(const Theorems& theorems, const Progress& progress) &&
    {
        findings_.theorems = theorems;
        findPeriod(progress);
        testAgainstProofs();
        return std::move(findings_);
    }

    std::optional<FractalScale> ofScale(const Progress& progress) &&
    {
        findPatterns({}, progress.part(0, 0.8));
        findings_.scale = scaleOfTerms(progress.part(0.8, 1));
        testAgainstProofs();
        return std::move(findings_.scale);
    }

    Findings ofAll(std::span<const KnownRule> known, ScaleSearch scaleSearch, const Progress& progress) &&
    {
        constexpr std::size_t firstsLookedAt = 64;
        findPatterns(known, progress.part(0, 0.8));
        findings_.losingHeaps = findLosingHeaps(*results_.g(), progress.part(0.8, 0.85));
        findings_.firstOccurrences = firstOccurrencesOf(*results_.g(), firstsLookedAt, progress_);
        if (scaleSearch == ScaleSearch::Do) {
            findings_.scale = scaleOfTerms(progress.part(0.85, 1));
            findings_.relabelled = findRelabelledValues(results_, progress_);
            findLosingFormula();
        }
        testAgainstProofs();
        if (scaleSearch == ScaleSearch::Do) proveGuesses(findings_, results_, progress_);
        return std::move(findings_);
    }

private:
    /// The game of which theorems may speak.
    const HeapGame& game() const { return *stated_.game; }

    /// Gives no more terms than the game has, or than are quick in its family.
    MoreTerms moreTerms() const
    {
        // With a second coordinate, the work grows so fast that a tenth of the limit is all that is quick.
        const Heap largestN = familyOf(results_.input()).largestN;
        const Heap farthest = stated_.lastHeap.value_or(results_.movesLeaveLine() ? largestN / 10 : largestN);
        return [this, farthest](Heap lastHeap, const Progress& progress) {
            if (farthest <= results_.lastHeap()) return results_.g();
            return game().values(std::min(lastHeap, farthest), progress).terms;
        };
    }

    const SeriesPointer& furtherTerms()
    {
        if (furtherTerms_) return furtherTerms_;

        // In steps, so that a formula which fails or slows down on the way is still tested as far as it goes.
        const Heap goal = lastHeapWorthTesting(game(), results_.lastHeap());
        Heap step = goal;
        while (step / 8 > results_.lastHeap()) step /= 8;
        for (furtherTerms_ = results_.g(); furtherTerms_->size() <= goal; step = std::min(goal, 8 * step + 7)) {
            furtherTerms_ = termsUpToAtLeast(step, furtherTerms_, moreTerms(), progress_);
            if (furtherTerms_->size() <= step) break;
        }
        findings_.testedTo = furtherTerms_->size() - 1;
        return furtherTerms_;
    }

    /// All that a scale rests on, or that can refute one.
    void findPatterns(std::span<const KnownRule> known, const Progress& progress)
    {
        findings_.theorems = game().theory().theorems(results_.g(), progress.part(0, 0.3));
        findPeriod(progress.part(0.3, 0.4));
        testKindOfRule();
        findMatches(known, progress.part(0.4, 0.6));
        findRecurrencesThatLast(progress.part(0.6, 0.9));
        testPeel(progress.part(0.9, 1));
    }

    void findPeriod(const Progress& progress)
    {
        const auto& proof = findings_.theorems.period;
        findings_.period = proof ? proof->fact : observePeriod(*results_.g(), progress);
        if (!findings_.period || findings_.period->certainty == Certainty::Proved) return;
        findings_.periodBreaksAt = firstBreakOf(*findings_.period, *furtherTerms(), progress_);
        if (!findings_.periodBreaksAt) return;
        findings_.hasFalsePeriod = true;
        findings_.period.reset();
    }

    void testKindOfRule()
    {
        Theorems& theorems = findings_.theorems;
        if (theorems.ruleClassCertainty == Certainty::Proved || furtherTerms() == results_.g()) return;
        Theorems further = game().theory().theorems(furtherTerms(), progress_);
        theorems.ruleClass = std::move(further.ruleClass);
        theorems.ruleClassCertainty = further.ruleClassCertainty;
        theorems.statements = std::move(further.statements);
    }

    void findMatches(std::span<const KnownRule> known, const Progress& progress)
    {
        std::vector<OeisMatch>& matches = findings_.matches;
        matches = matchKnownSequences(results_.input(), game(), results_.g(), known, progress);
        for (const KnownRule& listed : known) {
            const std::string listedRule = matches.empty() ? "" : describe(listed.input);
            const auto isOpen = [&](const OeisMatch& match) {
                return !match.leavesAt && match.listedRule == listedRule;
            };
            if (std::ranges::none_of(matches, isOpen) || sameGame(results_.input(), listed.input)) continue;

            const std::vector<OeisMatch> further =
                furtherTerms() == results_.g()
                    ? matches
                    : matchKnownSequences(results_.input(), game(), furtherTerms(), {&listed, 1}, progress_);
            const Theorems ofListed = listed.game->theory().theorems(listed.opening, progress_);
            std::vector<OeisMatch> kept;
            for (OeisMatch& match : matches) {
                if (isOpen(match)) {
                    // It is missing if a term that was checked against the OEIS differs.
                    const auto later = std::ranges::find(further, match.sequence, &OeisMatch::sequence);
                    if (later == further.end()) continue;
                    if (!later->leavesAt && mustPart(findings_.theorems, ofListed, match.sequence.series)) continue;
                    match.leavesAt = later->leavesAt;
                    match.comparedTo = later->comparedTo;
                }
                kept.push_back(std::move(match));
            }
            matches = std::move(kept);
        }
        std::ranges::stable_partition(matches, [](const OeisMatch& match) { return !match.leavesAt; });
    }

    void findRecurrencesThatLast(const Progress& progress)
    {
        if (findings_.theorems.recurrences) {
            findings_.recurrences = findings_.theorems.recurrences->fact;
            return;
        }
        const RecurrenceSearch search = findings_.period ? RecurrenceSearch::ClosedForms : RecurrenceSearch::All;
        std::vector<Recurrence>& guesses = findings_.recurrences.byClass;
        guesses = findRecurrences(*results_.g(), search, progress);
        const auto lasts = [&](const Recurrence& guess) { return holdsThroughout(guess, *furtherTerms(), progress_); };
        if (std::ranges::all_of(guesses, lasts)) return;

        // A coincidence may have stood in the place of a true recurrence, and those that last may be accidents.
        guesses = findRecurrences(*furtherTerms(), search, progress_);
        std::erase_if(guesses,
                      [&](const Recurrence& guess) { return guess.target(guess.from) > findings_.lastHeap / 2; });
    }

    /// The further terms decide the verdict.
    void testPeel(const Progress& progress)
    {
        SelfSimilarity& peel = findings_.furtherPeel;
        peel = findings_.selfSimilarity = testSelfSimilarity(*results_.g(), progress);
        if (const auto& proof = findings_.theorems.fractal; proof && peel.holds()) {
            findings_.fractal = proof->fact;
            findings_.fractalCertainty = Certainty::Proved;
            return;
        }
        if (peel.holds() && findings_.lastHeap + 1 < fewestTermsForPattern) return;

        if (peel.holds()) peel = testSelfSimilarity(*furtherTerms(), progress_);
        findings_.fractal = verdictOfTerms(peel, findings_.testedTo + 1, findings_.period);
        if (!peel.holds()) findings_.fractalCertainty = Certainty::Proved;
    }

    void findLosingFormula()
    {
        const Theorems& theorems = findings_.theorems;
        if (findings_.period && findings_.period->certainty == Certainty::Proved) {
            if (theorems.valueOf) findings_.losingResidues = losingResiduesOf(*findings_.period, theorems.valueOf);
            return;
        }
        constexpr Heap leastConfirmed = 4, plenty = 16;
        const FoundHeaps& losing = findings_.losingHeaps;
        if (!guessLosingRecurrence(losing.first, 1)) return;

        // A proved growth is a test of its own, and spares the further terms. Other findings were not tested on them.
        const Heap othersTestedTo = findings_.testedTo;
        const SeriesPointer terms = theorems.growth && losing.count >= plenty ? results_.g() : furtherTerms();
        findings_.testedTo = othersTestedTo;

        const FoundHeaps further = terms == results_.g() ? losing : findLosingHeaps(*terms, progress_);
        const std::optional<LosingRecurrence> guess = guessLosingRecurrence(further.first, leastConfirmed);
        if (!guess || guess->from + guess->order() >= losing.count || refute(theorems, *guess)) return;
        if (givesLosingHeaps(*guess, *terms, progress_))
            findings_.losingRecurrence = {*guess, further.count - guess->from - guess->heapsFitted(),
                                          terms->size() - 1};
    }

    std::optional<FractalScale> scaleOfTerms(const Progress& progress) const
    {
        if (findings_.theorems.scale) return findings_.theorems.scale->fact;
        if (findings_.period) return std::nullopt;
        std::optional<FractalScale> scale =
            observeScale(results_.g(), findings_.recurrences.byClass, moreTerms(), progress);

        if (!scale && game().offers().allowsAllWithinBounds)
            if (const std::optional<double> share = farShareOfMax(*game().offers().bounds, progress_))
                scale = observeFan(1 / (1 - *share), results_.g(), moreTerms(), progress);
        // The losing heaps are part of the picture, and a theorem knows their growth better than a measurement.
        const std::optional<LosingGrowth>& growth = findings_.theorems.growth;
        if (scale && growth && std::abs(scale->factor / growth->factor - 1) < 0.003) {
            scale->factor = growth->factor;
            scale->label = growth->label;
        }
        return scale;
    }

    /// No move keeps the value, so none takes a whole number of periods; and a value is at most the number of moves.
    bool farBoundsRefute(const Period& period)
    {
        if (!game().offers().allowsAllWithinBounds) return false;
        const auto refutes = [&](const BoundsAtHeap& far) {
            const Heap periods = (far.heap - period.start) / period.length;
            const Heap mostPeriodsTaken = std::min(far.bounds.max / period.length, periods);
            if (period.saltus == 0) return mostPeriodsTaken * period.length >= far.bounds.min;
            return WideHeap{periods} * period.saltus > std::max<Heap>(0, far.bounds.max - far.bounds.min + 1) + 1;
        };
        return std::ranges::any_of(sampleFarBounds(*game().offers().bounds, findings_.testedTo, progress_), refutes);
    }

    /// Where a peel changes nothing, g ends in a period once either the new values or the repeats have ended.
    bool farBoundsRefutePeel()
    {
        const SelfSimilarity& peel = findings_.furtherPeel;
        if (findings_.fractal == FractalVerdict::FewRepeats) return farBoundsRefute({1, peel.lastRepeat + 1, 1});
        return findings_.fractal == FractalVerdict::FewValues &&
               farBoundsRefute({findings_.testedTo + 1 - peel.repeats, peel.lastNewValue + 1});
    }

    /// If a guess that all terms bear out is refuted even so, those terms are a mere opening. Then all guesses go.
    void testAgainstProofs()
    {
        const Theorems& theorems = findings_.theorems;
        if (findings_.scale && theorems.growth && !fitsGrowth(*findings_.scale, *theorems.growth))
            findings_.scale.reset();

        const bool guessesPeriod = findings_.period && findings_.period->certainty == Certainty::Observed;
        const bool guessesRecurrences = findings_.recurrences.certainty == Certainty::Observed;
        const bool guessesScale = findings_.scale && findings_.scale->certainty == Certainty::Observed;
        const bool guessesPeel =
            findings_.fractalCertainty == Certainty::Observed && findings_.fractal != FractalVerdict::TooFewTerms;

        const bool isRefuted =
            (guessesPeriod && (refute(theorems, *findings_.period) || farBoundsRefute(*findings_.period))) ||
            (guessesRecurrences && refute(theorems, findings_.recurrences.byClass)) ||
            (guessesScale && refute(theorems, *findings_.scale)) ||
            (guessesPeel && (refute(theorems, findings_.fractal) || farBoundsRefutePeel()));
        if (!isRefuted) return;

        findings_.hasFalsePeriod = findings_.hasFalsePeriod || guessesPeriod;
        if (guessesPeriod) findings_.period.reset();
        if (guessesRecurrences) findings_.recurrences = {};
        if (guessesScale) findings_.scale.reset();
        findings_.losingRecurrence.reset();
        if (guessesPeel) findings_.fractal = FractalVerdict::TooFewTerms;
    }

    const Results& results_;
    Findings findings_;
    Progress progress_; ///< For the tests, which report nothing.
    StatedGame stated_;
    SeriesPointer furtherTerms_;
};

} // namespace

Theorems periodTheoremsOf(const Results& results, const Progress& progress)
{
    const HeapGamePointer game = statedGameOf(results, progress.quiet()).game;
    Theorems quick = game->theory().quickTheorems();
    if (quick.period && !quick.period->fact) return quick;
    return game->theory().theorems(results.g(), progress);
}

Findings findPeriod(const Results& results, const Theorems& theorems, const Progress& progress)
{
    return GuessTrial(results, progress).ofPeriod(theorems, progress);
}

Findings findPeriod(const Results& results, const Progress& progress)
{
    return findPeriod(results, periodTheoremsOf(results, progress.part(0, 0.7)), progress.part(0.7, 1));
}

Findings findStructure(const Results& results, std::span<const KnownRule> known, const Progress& progress,
                       ScaleSearch scaleSearch)
{
    return GuessTrial(results, progress).ofAll(known, scaleSearch, progress);
}

std::optional<FractalScale> findScale(const Results& results, const Progress& progress)
{
    if (const auto proof = results.game()->theory().quickTheorems().scale) return proof->fact;
    return GuessTrial(results, progress).ofScale(progress);
}

std::vector<Ray> findRays(const Results& results)
{
    return results.game()->theory().quickTheorems().rays;
}

} // namespace grundyscope
