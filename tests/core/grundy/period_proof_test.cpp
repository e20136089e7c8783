#include "core/grundy/period_proof.h"
#include "core/grundy/repeating_bounds.h"
#include "tests/core/formula/random_formulas.h"
#include "tests/core/rules/formula_rule.h"
#include "tests/support/brute_force.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace grundyscope {
namespace {

std::optional<ProvedPeriod> periodOf(const std::string& min, const std::string& max, Heap mostHeaps = 100'000)
{
    return provePeriodOfBounds(Rule(Formula(min), Formula(max)), mostHeaps);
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
    EXPECT_FALSE(provePeriodOfBounds(formulaRule("1", "3", {{Bound::Max, 5000, 1}}), 1000));
}

TEST(PeriodProof, AgreesWithTheBruteForceOnRandomCyclesWithEdits)
{
    std::mt19937 random(1901);
    const auto upTo = [&](Heap most) { return static_cast<Heap>(random() % (most + 1)); };
    for (int round = 0; round < 60; ++round) {
        const std::array min{upTo(2), upTo(3)};
        const std::array max{upTo(7), upTo(7), upTo(7)};
        const CellChange edit{Bound::Max, upTo(200), upTo(30)};
        const Rule rule = formulaRule(fmt::format("cycle({}, {})", min[0], min[1]),
                                      fmt::format("cycle({}, {}, {})", max[0], max[1], max[2]), {edit});
        const auto g = brute::grundy(
            1500, [&](Heap n) { return min[n % 2]; },
            [&](Heap n) { return n == edit.heap ? *edit.value : max[n % 3]; });

        const auto period = provePeriodOfBounds(rule, 100'000);
        ASSERT_TRUE(period) << round;
        EXPECT_EQ(std::pair(period->length, period->start), periodSeenIn(g)) << round;
        EXPECT_EQ(period->valueOf(1500), g.back()) << round;
    }
}

TEST(PeriodProof, CoversBoundsThatRepeatInTheEnd)
{
    const std::vector<std::pair<std::string, std::string>> rules{{"1", "min(n/2, 10)"},
                                                                 {"1", "n < 100 ? n/2 : 7"},
                                                                 {"1", "3 + (-1)^n"},
                                                                 {"1", "2^n % 7"},
                                                                 {"1", "2^n % 12"},
                                                                 {"1", "(3^n + n) % 5"},
                                                                 {"1", "n^n % 4"},
                                                                 {"1", "min(sqrt(n), 3 + n % 4)"},
                                                                 {"2 + (-1)^floor(n/2)", "6"},
                                                                 {"min(n/9, 3)", "max(20 - n, 8)"},
                                                                 {"sqrt(n)", "12"},
                                                                 {"1", "floor(2^n/3) % 5"}};
    for (const auto& [min, max] : rules) {
        const auto g = bruteValuesOf(formulaRule(min, max), 2000);
        const auto period = periodOf(min, max);
        ASSERT_TRUE(period) << min << ".." << max;
        EXPECT_EQ(std::pair(period->length, period->start), periodSeenIn(g)) << min << ".." << max;
    }
}

TEST(PeriodProof, IsNotMisledByBoundsThatOnlyRepeatForAWhile)
{
    for (const char* max :
         {"min(n/2, 10) + (n > 10^9)", "max(10, n/10^9)", "min(n/2, 10, 10^12 - n)", "floor(1.5^n) % 7",
          "2^floor(log2(n)) % 7", "n < 100 ? 3 : 7 + 0/(n - 10^7)", "3 + (-1)^primepi(n)"})
        EXPECT_FALSE(periodOf("1", max)) << max;
    EXPECT_FALSE(periodOf("10^9 - n", "5"));
}

TEST(PeriodProof, FailsAtAnUndecidedBoundThatItAloneReads)
{
    EXPECT_TRUE(periodOf("1", "min(n/2, 5 + sin(n%3)^2)"));
    EXPECT_FALSE(periodOf("1", "min(n/2, 5(sin(n%3)^2 + cos(n%3)^2))"));
}

TEST(PeriodProof, RandomBoundsRepeatFromWhereTheirFormSaysSo)
{
    RandomFormulas formulas({"#+#", "#-#", "#*#", "# % 7", "# % 12", "# % 8", "min(#,9)", "min(#,#)", "max(#,#)",
                             "n<50 ? # : #", "floor(#/3)", "#/2", "(-1)^floor(#)", "gcd(floor(#),18)", "cycle(#,#)"},
                            {"n", "n/2", "2^n", "6^n", "(-3)^(n-5)", "2^floor(n/3)", "(n+1)^n", "sqrt(n)", "4", "11"});
    int proved = 0;
    for (int round = 0; round < 400; ++round) {
        const std::string text = formulas.next(3);
        const Rule rule(Formula("1"), Formula(text));
        const std::optional<RepeatingBounds> bounds = repeatingBoundsOf(rule, 300);
        if (!bounds) continue;
        ++proved;
        const auto maxAt = [&](Heap heap) { return std::max<Heap>(0, rule.unclampedAt(Bound::Max, heap)); };
        const Heap first = std::max(bounds->firstHeap, bounds->memory);
        for (Heap heap = first; heap < first + 30; ++heap) {
            ASSERT_LE(maxAt(heap), bounds->memory) << text;
            ASSERT_EQ(maxAt(heap), maxAt(heap + bounds->period * (1 + heap % 2))) << text << " at " << heap;
        }
    }
    EXPECT_GT(proved, 100);
}

} // namespace
} // namespace grundyscope
