#include "core/games/bounded/huge_heaps/rule_values.h"
#include "core/games/bounded/huge_heaps/stride_walks.h"
#include "tests/core/games/play/sample_rules.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace grundyscope {
namespace {

/// Every order of magnitude is as likely as any other.
Heap ofAnyMagnitude(RuleSampler& sampler, double least, double most)
{
    const double share = static_cast<double>(sampler.between(0, 1'000'000)) / 1e6;
    const auto rough = static_cast<Heap>(least * std::pow(most / least, share));
    return rough + sampler.between(0, rough / 100);
}

/// A line of slope about 1/k, with coefficients of up to 63 bits.
Shape::Linear lineOfSlopeOneIn(Heap k, RuleSampler& sampler)
{
    const Heap slope = sampler.between(0, 1) == 0 ? 1 : ofAnyMagnitude(sampler, 1, 4e18 / static_cast<double>(k));
    const Heap divisor = slope * k + sampler.between(0, slope - 1);
    return {slope, sampler.between(0, 1) * sampler.between(-divisor / 2, divisor), divisor};
}

/// One walk, checked against single steps. Returns the number of steps and of leaps.
std::pair<Heap, Heap> expectWalkAsSteps(const Shape::Linear& line, Heap from, Heap last, Heap mostSteps)
{
    const auto lengthAt = RuleSampler::line(line.slope, line.offset, line.divisor).unedited;
    HullWalk walk(line, from, last, mostSteps);
    Heap heap = from;
    Heap steps = 0;
    Heap leaps = 0;
    for (; walk.leap() && !testing::Test::HasFailure(); ++leaps) {
        bool isBelowRise = false;
        for (; steps < mostSteps - walk.stepsLeft() && !isBelowRise; ++steps) {
            heap += last < from ? -lengthAt(heap) : lengthAt(heap);
            isBelowRise = lengthAt(heap + 1) > lengthAt(heap);
        }
        EXPECT_EQ(walk.heap(), heap);
        EXPECT_EQ(walk.isJustBelowRise(), isBelowRise);
    }
    EXPECT_TRUE(std::min(from, last) <= heap && heap <= std::max(from, last));
    EXPECT_TRUE(steps == mostSteps || (steps < mostSteps && lengthAt(heap) > std::abs(last - heap)));
    return {steps, leaps};
}

TEST(HullWalk, LandsWhereSingleStepsDoAndOnEveryHeapBelowARise)
{
    RuleSampler sampler(1899);
    int walksOfLongLeaps = 0;
    for (int round = 0; round < 1500 && !HasFailure(); ++round) {
        const Heap k = ofAnyMagnitude(sampler, 2, round % 3 == 0 ? 1e12 : 3000);
        const Shape::Linear line = lineOfSlopeOneIn(k, sampler);
        const auto scale = static_cast<double>(k);
        const Heap low = ofAnyMagnitude(sampler, 2 * scale * std::sqrt(scale), std::min(9e18, 4 * std::pow(scale, 3)));
        const Heap span = std::min(low / k * sampler.between(0, 3000), std::numeric_limits<Heap>::max() - 1 - low);
        const Heap high = low + sampler.between(0, span);
        const Heap mostSteps = std::min(k, sampler.between(0, 4000));
        SCOPED_TRACE(fmt::format("({}n + {})/{} on {}..{}", line.slope, line.offset, line.divisor, low, high));

        for (const auto& [from, last] : {std::pair(low, high), std::pair(high, low)}) {
            const auto [steps, leaps] = expectWalkAsSteps(line, from, last, mostSteps);
            walksOfLongLeaps += steps > 10 * leaps ? 1 : 0;
        }
    }
    EXPECT_GT(walksOfLongLeaps, 200);
}

struct GentleLine {
    SampleRule::Side side;
    Heap heap = 0;
};

/// Slopes and heaps for which walks use single steps, runs and hulls, and single steps alone are still quick.
GentleLine gentleLine(RuleSampler& sampler)
{
    const Heap k = ofAnyMagnitude(sampler, 50, 5000);
    const Shape::Linear line = lineOfSlopeOneIn(k, sampler);
    return {RuleSampler::line(line.slope, line.offset, line.divisor),
            ofAnyMagnitude(sampler, 1e4, std::pow(static_cast<double>(k), 3))};
}

TEST(StrideWalks, MaximumNimFollowsLevinesRecurrence)
{
    RuleSampler sampler(2004);
    for (int round = 0; round < 150; ++round) {
        const GentleLine line = gentleLine(sampler);
        const SampleRule sample{RuleSampler::constant(1), line.side};
        const auto max = [&](Heap heap) { return std::clamp<Heap>(line.side.unedited(heap), 0, heap); };
        const auto g = [&](Heap heap) {
            while (heap > 0 && max(heap) == max(heap - 1)) heap -= max(heap) + 1;
            return max(heap);
        };
        SCOPED_TRACE(sample.text() + " at " + std::to_string(line.heap));

        const ShortcutPointer values =
            std::get<ShortcutPointer>(valuesFor(sample.rule(), std::numeric_limits<Heap>::max(), 1).method);
        ASSERT_EQ(values->valueOf(line.heap, {}), g(line.heap));
        if (g(line.heap) == 0) continue;

        const Nimber lower = round % 2 == 0 ? 0 : sampler.between(0, g(line.heap) - 1);
        const Target target{0, line.heap, {line.heap - max(line.heap), line.heap - 1}, lower};
        const std::vector<Move> moves = values->movesTo(std::array{target}, 2, {});
        ASSERT_EQ(moves.size(), 1U);
        ASSERT_EQ(g(line.heap - moves[0].take), lower);
    }
}

TEST(StrideWalks, MinimumNimCountsTheLeastMoves)
{
    RuleSampler sampler(2006);
    for (int round = 0; round < 100; ++round) {
        const GentleLine line = gentleLine(sampler);
        const SampleRule sample{line.side, RuleSampler::line(1, 0, 1)};
        const auto min = [&](Heap heap) { return std::max<Heap>(1, line.side.unedited(heap)); };
        const auto g = [&](Heap heap) {
            Nimber moves = 0;
            for (; heap >= min(heap); heap -= min(heap)) ++moves;
            return moves;
        };
        SCOPED_TRACE(sample.text() + " at " + std::to_string(line.heap));

        const ShortcutPointer values = std::get<ShortcutPointer>(valuesFor(sample.rule(), line.heap, 1).method);
        const Heap size = round % 2 == 0 ? line.heap : sampler.between(1000, line.heap);
        ASSERT_EQ(values->valueOf(size, {}), g(size));

        const Nimber lower = sampler.between(0, g(size) - 1);
        const Target target{0, size, {0, size - min(size)}, lower};
        const Heap left = size - values->movesTo(std::array{target}, 1, {}).at(0).take;
        ASSERT_EQ(g(left), lower);
        ASSERT_TRUE(left == target.options.last || g(left + 1) > lower);
    }
}

TEST(StrideWalks, StopWhenCancelled)
{
    std::stop_source stop;
    stop.request_stop();
    const Progress stopped(stop.get_token());
    const Stride stride({1, 0, 1'000'000'000}, 1);
    constexpr Heap huge = std::numeric_limits<Heap>::max();
    EXPECT_THROW(descend(stride, huge, 0, stopped), Cancelled);
    EXPECT_THROW(Ascent(stride, {0}, {huge, noSuchHeap}).finish(stopped), Cancelled);
}

} // namespace
} // namespace grundyscope
