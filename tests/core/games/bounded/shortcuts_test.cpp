#include "core/games/bounded/huge_heaps/misere_values.h"
#include "tests/core/games/bounded/huge_heap_checks.h"
#include "tests/core/games/play/sample_games.h"
#include "tests/core/games/play/sample_rules.h"
#include "tests/core/rules/formula_rule.h"
#include "tests/support/brute_force.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;

/// Compares every value, and the moves to some values from some heaps, with the definition.
void expectAsDefined(const SampleRule& sample, Heap largestHeap, RuleSampler& sampler)
{
    SCOPED_TRACE(sample.text());
    constexpr Heap last = 150;
    const std::vector<std::uint32_t> g = brute::grundy(last, std::cref(sample.min), std::cref(sample.max));
    const RuleValues found = valuesFor(sample.rule(), largestHeap, 1);
    ASSERT_FALSE(std::holds_alternative<SeriesPointer>(found.method));
    for (Heap heap = 0; heap <= last; ++heap) ASSERT_EQ(found.values->valueOf(heap, {}), g[heap]) << "heap " << heap;

    std::vector<Target> targets;
    std::vector<Move> expected;
    for (std::size_t place = 0; place < 60; ++place) {
        const Heap size = sampler.between(1, last);
        const Heap least = sample.leastTake(size);
        const Heap most = sample.mostTake(size);
        if (least > most) continue;
        const Nimber value = g[size - sampler.between(least, most)] + sampler.between(0, 1) * sampler.between(0, 3);
        targets.push_back({place, size, {size - most, size - least}, value});
        for (Heap take = least; take <= most; ++take)
            if (g[size - take] == value) expected.push_back({place, take});
    }
    ASSERT_EQ(found.values->movesTo(targets, 100'000, {}), expected);
    expected.resize(std::min<std::size_t>(expected.size(), 7));
    ASSERT_EQ(found.values->movesTo(targets, 7, {}), expected);
}

void expectKindAsDefined(SampleRule (RuleSampler::*kind)(), Heap largestHeap)
{
    RuleSampler sampler(1901);
    for (int round = 0; round < 120 && !testing::Test::HasFailure(); ++round) {
        const SampleRule sample = (sampler.*kind)();
        expectAsDefined(round % 3 == 0 ? sample : sampler.edited(sample, 40), largestHeap, sampler);
    }
}

TEST(Shortcuts, LinearMaximumNimIsAsDefined)
{
    expectKindAsDefined(&RuleSampler::maximumNim, hugest);
}

TEST(Shortcuts, LinearMinimumNimIsAsDefined)
{
    expectKindAsDefined(&RuleSampler::minimumNim, hugest);
}

TEST(Shortcuts, ConstantBoundsAreAsDefined)
{
    expectKindAsDefined(&RuleSampler::constants, hugest);
}

TEST(Shortcuts, PeriodsAreAsDefined)
{
    expectKindAsDefined(&RuleSampler::periodic, hugest);
}

Nimber hugeValue(const SampleRule& sample, Heap size)
{
    return adviceOn(sample.rule(), {size}).heaps[0].value;
}

TEST(Shortcuts, HalfFollowsItsRecurrenceUpToTheLargestHeap)
{
    // OEIS A025480: a(2n) = n, a(2n + 1) = a(n).
    const SampleRule half{RuleSampler::constant(1), RuleSampler::line(1, 0, 2)};
    for (const Heap size : {hugest, hugest - 1, hugest - 2, hugest - 1024, Heap{1'999'999'999'999'999'999}}) {
        Heap n = size;
        while (n % 2 == 1) n /= 2;
        EXPECT_EQ(hugeValue(half, size), n / 2);
    }
}

TEST(Shortcuts, AtLeastHalfCountsBinaryDigits)
{
    const SampleRule sample{RuleSampler::line(1, 1, 2), RuleSampler::line(1, 0, 1)};
    EXPECT_EQ(hugeValue(sample, hugest), 63);
    EXPECT_EQ(hugeValue(sample, Heap{1} << 62), 63);
    EXPECT_EQ(hugeValue(sample, (Heap{1} << 62) - 1), 62);
}

TEST(Shortcuts, AMinPastTheLargestHeapLeavesItNoMove)
{
    EXPECT_TRUE(adviceOn(SampleRule{RuleSampler::line(1, 5, 1), RuleSampler::line(1, 0, 1)}.rule(), {hugest}).isOver());
    EXPECT_FALSE(
        adviceOn(SampleRule{RuleSampler::line(1, 0, 1), RuleSampler::line(1, 0, 1)}.rule(), {hugest}).isOver());
}

TEST(Shortcuts, ALargeOffsetUnderAGentleSlopeStillCounts)
{
    // Every heap is an option up to 4·10¹⁸ + floor(n/10⁹), so g(n) = n there. The first heap past that has g = 0.
    constexpr Heap lastWhole = 4'000'000'004'000'000'004;
    const GameSum game = gameUnder(formulaRule("1", "n/1e9 + 4e18"), {hugest});
    EXPECT_EQ(game.advise(std::array{GameHeap{lastWhole}}).nimSum, lastWhole);
    EXPECT_EQ(game.advise(std::array{GameHeap{lastWhole + 1}}).nimSum, 0);
}

TEST(Shortcuts, ConstantsWhoseSumOverflowsStillCount)
{
    const SampleRule sample{RuleSampler::constant(hugest / 3), RuleSampler::constant(hugest - 5)};
    const Advice advice = adviceOn(sample.rule(), {hugest});
    EXPECT_EQ(advice.heaps[0].value, 3);
    ASSERT_EQ(advice.winningMoves.size(), mostWinningMoves);
    EXPECT_TRUE(advice.hasMoreMoves);
    EXPECT_EQ(advice.winningMoves[0].take, hugest - (hugest / 3 - 1));
}

TEST(Shortcuts, AnEditUnderAHugeConstantShiftsTheCount)
{
    // Heap 5 has no move, so it repeats the value 0, and the heaps after it count on from 5.
    SampleRule sample{RuleSampler::constant(1), RuleSampler::constant(1'000'000'000'000)};
    sample.max.edits[5] = 0;
    EXPECT_EQ(hugeValue(sample, 999'999'999'999), 999'999'999'998);
    EXPECT_EQ(hugeValue(sample, 1'000'000'000'006), 0);
    EXPECT_EQ(hugeValue(sample, 1'000'000'000'006 + 7'000'000'000'007), 0);
}

TEST(Shortcuts, HugeHeapsReachEachLowerValueAndNotTheirOwn)
{
    RuleSampler sampler(63);
    const std::vector<SampleRule::Side> lines{RuleSampler::line(1, 0, 3),
                                              RuleSampler::line(1, -7, 200),
                                              RuleSampler::line(999'999'999'999, 0, 1'000'000'000'000),
                                              RuleSampler::line(hugest / 2, -hugest / 2, hugest - 1),
                                              RuleSampler::line(3, 0, 100'000'000'000'000'000),
                                              RuleSampler::line(1, -1'000'000'000'000, 1),
                                              RuleSampler::constant(hugest / 5)};
    for (int round = 0; round < 140; ++round) {
        const SampleRule::Side& line = lines[round % lines.size()];
        SampleRule sample{RuleSampler::constant(1), line};
        if (round % 2 == 0) sample = {line, RuleSampler::line(1, 0, 1)};
        if (round % 3 == 0) sample = sampler.edited(sample, 300);
        const Heap size = round % 5 == 0 ? hugest : sampler.between(hugest / 1000, hugest - 1);
        expectMovesToLowerValues(sample, size, sampler);
    }
}

TEST(Shortcuts, AHugeHeapWithNoneIsRefusedWithTheLimit)
{
    EXPECT_THAT(errorOf([] { gameUnder(formulaRule("1", "popcount(n)"), {5, 1'000'000'001}); }),
                HasSubstr("heap 2: under this rule a heap can be at most 1,000,000,000, not 1,000,000,001"));
}

TEST(Shortcuts, OnlyEditsUpToTheHeapCount)
{
    SampleRule sample{RuleSampler::constant(1), RuleSampler::line(1, 0, 2)};
    sample.max.edits[5'000'000'000] = 1;
    EXPECT_EQ(hugeValue(sample, 4'000'000'000), 2'000'000'000);
    EXPECT_THAT(errorOf([&] { hugeValue(sample, 6'000'000'000); }), HasSubstr("an edit beyond"));
}

} // namespace
} // namespace grundyscope
