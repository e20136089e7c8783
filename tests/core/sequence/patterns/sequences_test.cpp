#include "core/analysis/inverse/inferred_rule.h"
#include "core/analysis/oeis/known_sequence.h"
#include "core/games/families.h"
#include "core/grundy/grundy.h"
#include "core/sequence/patterns/comparison.h"
#include "tests/core/sequence/patterns/small_rules.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <set>

namespace grundyscope {
namespace {

using testing::HasSubstr;

TermList valuesOfInferred(const InferredRule& rule)
{
    return brute::grundy(
        rule.lastHeap(), [&](Heap n) { return rule.bounds[n].min; }, [&](Heap n) { return rule.bounds[n].max; });
}

/// The first term that is neither 0 nor the mex of a run of earlier ones.
std::optional<Heap> firstImpossible(const BoundList& terms)
{
    for (Heap n = 0; n < std::ssize(terms); ++n) {
        bool isMex = terms[n] == 0;
        for (Heap first = 0; first < n; ++first) {
            std::set<Heap> run;
            for (Heap last = first, mex = 0; last < n; ++last) {
                for (run.insert(terms[last]); run.contains(mex);) ++mex;
                isMex = isMex || mex == terms[n];
            }
        }
        if (!isMex) return n;
    }
    return std::nullopt;
}

TEST(Inverse, GivesARuleExactlyWhenOneExists)
{
    int possible = 0;
    forEachList(
        6, [](const BoundList&) { return 3; },
        [&](const BoundList& terms) {
            const Sequence sequence{0, terms};
            if (const auto heap = firstImpossible(terms)) {
                ASSERT_THAT(errorOf([&] { inferRule(sequence); }), HasSubstr("heap " + std::to_string(*heap) + ","));
            } else {
                ++possible;
                ASSERT_EQ(valuesOfInferred(inferRule(sequence)), TermList(terms.begin(), terms.end()));
            }
        });
    EXPECT_EQ(possible, 187); // The partitions of six things into at most four parts.
}

TEST(Inverse, GivesMaximumNimBack)
{
    forEachMax(5, [](const BoundList& max) {
        const TermList g = bruteValues(max);
        const InferredRule rule = inferRule({0, {g.begin(), g.end()}});
        ASSERT_EQ(valuesOfInferred(rule), g);
        ASSERT_THAT(rule.bounds, testing::Each(testing::Field(&Bounds::min, 1)));

        BoundList runningMaximum{0};
        for (const Term value : std::span(g).subspan(1))
            runningMaximum.push_back(std::max<Heap>(runningMaximum.back(), value));
        ASSERT_EQ(rule.isSelfSimilar, bruteValues(runningMaximum) == g);
    });
}

TEST(Inverse, LowersTheSequenceAndLaysItOnPlainNim)
{
    const InferredRule rule = inferRule({1, {1, 1, 2, 2, 1, 3, 3}});
    const Rule edited = formulaRule("1", "n").withEdits(rule.editsOnPlainNim());
    EXPECT_EQ(termsOf(*computeGrundy(edited, 6).terms, {0, 6}), (TermList{0, 0, 1, 1, 0, 2, 2}));
    EXPECT_THAT(describe(rule), HasSubstr("7 terms, each lowered by 1"));

    EXPECT_THAT(errorOf([] { inferRule({0, {5, 6, 4}}); }), HasSubstr("heap 2, where the sequence has 4"));
    EXPECT_THAT(errorOf([] { inferRule({0, {0, Sequence::huge}}); }), HasSubstr("heap 1,"));
    EXPECT_THAT(errorOf([] { inferRule({0, {Sequence::huge, Sequence::huge}}); }), HasSubstr("too large"));
}

TEST(Inverse, NamesALinearMaxOnlyIfItGivesEveryTerm)
{
    const auto formulaFor = [](const TermList& g) { return inferRule({0, {g.begin(), g.end()}}).maxFormula; };
    EXPECT_EQ(formulaFor(brute::grundy(100, [](Heap n) { return n / 2; })), "floor(n/2)");
    EXPECT_EQ(formulaFor(brute::grundy(100, [](Heap n) { return (2 * n - 9) / 5; })), "floor((2n-9)/5)");
    EXPECT_EQ(formulaFor(brute::grundy(100, [](Heap) { return 3; })), "3");
    EXPECT_EQ(formulaFor(brute::grundy(100, [](Heap n) { return n == 71 ? 36 : n / 2; })), "");
    EXPECT_EQ(formulaFor({0, 0, 1, 0}), "");

    std::mt19937 random(1909);
    int named = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const TermList g = bruteValues(risingMax(random, 12, 1));
        const std::string formula = formulaFor(g);
        if (formula.empty()) continue;
        ++named;
        ASSERT_EQ(termsOf(*computeGrundy(formulaRule("1", formula), 12).terms, {0, 12}), g) << formula;
    }
    EXPECT_GT(named, 10);
}

TEST(Comparison, FindsTheShiftAndTheFirstDifference)
{
    const TermList g = brute::grundy(60, [](Heap n) { return n / 2; });
    for (Heap shift = -3; shift <= 3; ++shift) {
        Sequence sequence{shift, {}};
        for (const Term value : g) sequence.terms.push_back(value + 7);
        const Comparison agreeing = compareWithSequence(*makeSeries(g), sequence);
        EXPECT_TRUE(agreeing.agrees());
        EXPECT_EQ(std::tuple(agreeing.shift, agreeing.add, agreeing.agreeing), std::tuple(shift, -7, HeapRange{0, 60}));

        sequence.terms[40] = Sequence::huge;
        const Comparison differing = compareWithSequence(*makeSeries(g), sequence);
        EXPECT_FALSE(differing.agrees());
        EXPECT_EQ(differing.firstDifference, 40);
    }
}

TEST(Comparison, ClaimsNothingFromTooFewTerms)
{
    const SeriesPointer g = makeSeries(TermList{0, 1, 2, 0, 1, 2});
    EXPECT_TRUE(compareWithSequence(*g, {100, {0, 1, 2, 0}}).hasTooFewTerms());
    EXPECT_FALSE(compareWithSequence(*g, {0, {5}}).agrees());
    EXPECT_EQ(compareWithSequence(*g, {0, {0, 9, 10}}).firstDifference, 1);
}

std::vector<OeisMatch> matchesOf(const std::string& max, Heap lastHeap, TermSeries series, Heap termsChecked)
{
    KnownRule half({.texts = {{"max", "floor(n/2)"}}});
    half.sequences.push_back({.id = "A", .series = series, .termsChecked = termsChecked});
    const RuleInput input{.texts = {{"max", max}}};
    const HeapGamePointer game = makeGame({input, lastHeap});
    return matchKnownSequences(input, *game, game->values(lastHeap, {}).terms, std::span(&half, 1));
}

TEST(KnownSequences, MatchOnlyTheCheckedTermsAndAllOfThem)
{
    EXPECT_EQ(matchesOf("(n - n%2)/2", 1000, TermSeries::G, 84).at(0).termsMatched, 84);
    EXPECT_EQ(matchesOf("n/2", 19, TermSeries::G, 84).at(0).termsMatched, 20);
    EXPECT_TRUE(matchesOf("n/2", 18, TermSeries::G, 84).empty());
    EXPECT_TRUE(matchesOf("n == 83 ? 0 : n/2", 1000, TermSeries::G, 84).empty());
    EXPECT_EQ(matchesOf("n == 84 ? 0 : n/2", 1000, TermSeries::G, 84).at(0).leavesAt, 84);
}

TEST(KnownSequences, FollowTheListedRuleByTermsNotByBounds)
{
    // Heap 5000 has a new value, 2500, whatever more it may reach.
    const OeisMatch lasting = matchesOf("n == 5000 ? n : n/2", 6000, TermSeries::Difference, 69).at(0);
    EXPECT_EQ(lasting.leavesAt, std::nullopt);
    EXPECT_EQ(lasting.comparedTo, 6000);
    EXPECT_EQ(matchesOf("n == 5000 ? 0 : n/2", 6000, TermSeries::Generation, 80).at(0).leavesAt, 5000);
}

TEST(KnownSequences, MayBeShiftedByUpToThree)
{
    const TermList half = brute::grundy(1003, [](Heap n) { return n / 2; });
    const TermList raised = brute::grundy(1000, [](Heap n) { return (n + 1) / 2; });
    ASSERT_EQ(raised, TermList(half.begin() + 1, half.end() - 2));
    const OeisMatch ahead = matchesOf("ceil(n/2)", 1000, TermSeries::G, 84).at(0);
    EXPECT_EQ(std::tuple(ahead.sequence.shift, ahead.termsMatched, ahead.comparedTo), std::tuple(1, 83, 1000));
    EXPECT_EQ(ahead.leavesAt, std::nullopt);

    const OeisMatch behind = matchesOf("(n-3)/2", 1000, TermSeries::G, 84).at(0);
    EXPECT_EQ(std::tuple(behind.sequence.shift, behind.sequence.from, behind.termsMatched), std::tuple(-3, 3, 84));
    EXPECT_TRUE(matchesOf("(n-4)/2", 1000, TermSeries::G, 84).empty());
    EXPECT_EQ(matchesOf("n == 601 ? 0 : ceil(n/2)", 1000, TermSeries::G, 84).at(0).leavesAt, 601);

    // Losing heaps that are each 1 larger are other terms, not shifted ones.
    EXPECT_TRUE(matchesOf("(n-1)/2", 1000, TermSeries::Zeros, 53).empty());
}

TEST(KnownSequences, OfLosingHeapsCountThose)
{
    EXPECT_EQ(matchesOf("n/2", 127, TermSeries::Zeros, 53).at(0).termsMatched, 8);
    EXPECT_TRUE(matchesOf("n/2", 126, TermSeries::Zeros, 53).empty());
    EXPECT_TRUE(matchesOf("n == 700 ? 0 : n/2", 1000, TermSeries::Zeros, 53).empty());
    EXPECT_EQ(matchesOf("n == 700 ? 0 : n/2", 1000, TermSeries::Zeros, 10).at(0).leavesAt, 700);
}

} // namespace
} // namespace grundyscope
