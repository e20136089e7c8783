#include "core/grundy/period_proof.h"
#include "tests/support/brute_force.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace grundyscope {
namespace {

std::optional<ProvedPeriod> periodOf(const std::string& min, const std::string& max, Heap mostHeaps = 100'000)
{
    return provePeriod(Rule(Formula(min), Formula(max)), mostHeaps);
}

/// The least length, then the least start, that holds over at least the last half of `g`.
std::pair<Heap, Heap> periodSeenIn(const std::vector<std::uint32_t>& g)
{
    for (Heap length = 1;; ++length) {
        Heap start = std::ssize(g) - length;
        while (start > 0 && g[start - 1] == g[start - 1 + length]) --start;
        if (start + length < std::ssize(g) / 2 || length == std::ssize(g)) return {length, start};
    }
}

TEST(PeriodProof, FindsTheLeastLengthAndStart)
{
    const auto period = periodOf("1", "cycle(4, 6)");
    ASSERT_TRUE(period);
    EXPECT_EQ(period->length, 24);
    EXPECT_EQ(period->start, 11);
}

TEST(PeriodProof, ConstantBoundsFollowTheirClosedFormAtHugeHeaps)
{
    const auto period = periodOf("3", "5000");
    ASSERT_TRUE(period);
    EXPECT_EQ(period->length, 5003);
    constexpr Heap huge = std::numeric_limits<Heap>::max();
    EXPECT_EQ(period->valueOf(huge), huge % 5003 / 3);
}

TEST(PeriodProof, ARuleWithNoMovesIsConstant)
{
    for (const auto& period : {periodOf("5", "2"), periodOf("1", "-4")}) {
        ASSERT_TRUE(period);
        EXPECT_EQ(std::pair(period->length, period->start), (std::pair<Heap, Heap>(1, 0)));
    }
}

TEST(PeriodProof, ClaimsNothingThatTheFormulasDoNotShow)
{
    EXPECT_FALSE(periodOf("1", "floor(log2(n))"));
    EXPECT_FALSE(periodOf("1", "n < 10^9 ? 3 : 4"));
    EXPECT_FALSE(periodOf("1", "inf"));
    EXPECT_FALSE(periodOf("1", "6/(n % 5)"));
    EXPECT_FALSE(periodOf("1", "1000", 1500));
    EXPECT_FALSE(provePeriod(Rule(Formula("1"), Formula("3")).withEdits(Edits().with({{Bound::Max, 5000, 1}})), 1000));
}

TEST(PeriodProof, AgreesWithTheBruteForceOnRandomCyclesWithEdits)
{
    std::mt19937 random(1901);
    const auto upTo = [&](Heap most) { return static_cast<Heap>(random() % (most + 1)); };
    for (int round = 0; round < 60; ++round) {
        const std::array min{upTo(2), upTo(3)};
        const std::array max{upTo(7), upTo(7), upTo(7)};
        const CellChange edit{Bound::Max, upTo(200), upTo(30)};
        const Rule rule = Rule(Formula(fmt::format("cycle({}, {})", min[0], min[1])),
                               Formula(fmt::format("cycle({}, {}, {})", max[0], max[1], max[2])))
                              .withEdits(Edits().with({edit}));
        const auto g = brute::grundy(
            1500, [&](Heap n) { return min[n % 2]; },
            [&](Heap n) { return n == edit.heap ? *edit.value : max[n % 3]; });

        const auto period = provePeriod(rule, 100'000);
        ASSERT_TRUE(period) << round;
        EXPECT_EQ(std::pair(period->length, period->start), periodSeenIn(g)) << round;
        EXPECT_EQ(period->valueOf(1500), g.back()) << round;
    }
}

} // namespace
} // namespace grundyscope
