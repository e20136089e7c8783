#include "core/grundy/bound_forms.h"
#include "tests/core/formula/random_formulas.h"
#include "tests/core/rules/formula_rule.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <utility>

namespace grundyscope {
namespace {

BoundGrowth growthOfMax(const std::string& max, const std::vector<CellChange>& changes = {})
{
    return growthOf(formulaRule("1", max, changes), Bound::Max);
}

bool provesFractal(const BoundGrowth& growth)
{
    return growth.neverFalls && growth.bound == Boundedness::Unbounded && growth.rest == Boundedness::Unbounded;
}

// clang-format off
const std::vector<std::string> fractalForms{
    "floor(sqrt(n))", "floor((sqrt(8n+1)-1)/2)", "floor((n+3)/phi^2)-1", "2^floor(log2(n))-1", "primepi(n)",
    "floor(log2(n))", "n/2", "n/pi", "cbrt(n)", "n^0.9", "n^(1/phi)", "log(n)", "log(n, 3)", "log10(n)^2",
    "log2(log2(n+1))", "sqrt(log(n))", "n - sqrt(n)", "n - floor(log2(n))", "n - primepi(n)", "n/log(n+2)",
    "n/3 + sqrt(n)", "n/2 - sqrt(n)", "min(n/2, 10sqrt(n))", "max(5, sqrt(n))", "min(n, sqrt(n) + 3)",
    "3^floor(log(n, 3)) - 1", "2^floor(log2(n+1)) - 1", "2^ceil(log2(n))/2", "floor(sqrt(n))^2", "primepi(sqrt(n))",
    "sqrt(n)*log(n)", "n < 5000 ? n/3 : n/2", "n/2 + sin(n)/3", "floor(n/2) + floor(n/3)", "2floor(n/5)"};
// clang-format on

TEST(BoundGrowth, ProvesTheFractalsFromTheirForm)
{
    for (const std::string& max : fractalForms) EXPECT_TRUE(provesFractal(growthOfMax(max))) << max;
}

TEST(BoundGrowth, WhatItProvesFractalSurvivesAPeel)
{
    constexpr Heap last = 1500;
    for (const std::string& max : fractalForms) {
        const auto g = bruteValuesOf(formulaRule("1", max), last);
        std::vector<std::uint32_t> peeled;
        std::uint32_t nextNew = 0;
        for (const std::uint32_t value : g) {
            if (value == nextNew)
                ++nextNew;
            else
                peeled.push_back(value);
        }
        EXPECT_TRUE(std::equal(peeled.begin(), peeled.end(), g.begin())) << max;
    }
}

TEST(BoundGrowth, DoesNotMissAFallHoweverLateOrSmall)
{
    for (const char* max : {"n < 5000 ? n/2 : 3", "n < 10^30 ? n/2 : 3", "n/2 - (n == 10^12)*2", "n - n^2/10^15",
                            "floor(n/2) - floor(sqrt(n))", "floor(n/2) - floor(n/3)", "n/2 + sin(n)", "n % 10^12",
                            "n/log(n+1)^9 + 9/n", "min(n/2, 10^20 - n)", "abs(n - 10^9)/2", "sqrt(10^12 - n)",
                            "sqrt(n) + 1/(n - 10^7)", "n/2 - 10^-400*n^2", "sqrt(n - 100)"})
        EXPECT_FALSE(growthOfMax(max).neverFalls) << max;
}

TEST(BoundGrowth, TellsBoundedFromUnbounded)
{
    for (const char* max : {"7", "min(n/2, 10)", "min(sqrt(n), 10^15)", "10n/(n+1)", "n < 100 ? n/2 : 70"})
        EXPECT_EQ(growthOfMax(max).bound, Boundedness::Bounded) << max;
    for (const char* max : {"n", "inf", "n - 3", "n + sqrt(n)", "n - min(sqrt(n), 10^9)", "2^ceil(log2(n))"})
        EXPECT_EQ(growthOfMax(max).rest, Boundedness::Bounded) << max;
}

TEST(BoundGrowth, ClaimsNothingOfNumbersThatItCannotTellApart)
{
    // This slope is 1 less a trifle, or exactly 1.
    EXPECT_EQ(growthOfMax("n*(1 - exp(-900)) + 0*sqrt(n)").rest, Boundedness::Unknown);
    EXPECT_EQ(growthOfMax("sqrt(n)*(log(9)/log(3) - 2)").bound, Boundedness::Unknown);
}

TEST(BoundGrowth, ProvesNothingPastAnUndecidedBoundAmongTheFirstHeaps)
{
    EXPECT_TRUE(growthOfMax("n < 100 ? 5 : n/2").neverFalls);
    EXPECT_FALSE(growthOfMax("n < 100 ? 5(sin(n)^2 + cos(n)^2) : n/2").neverFalls);
}

TEST(BoundGrowth, ChecksTheHeapsAroundEachEdit)
{
    EXPECT_TRUE(provesFractal(growthOfMax("sqrt(n)", {{Bound::Max, 999'999, 1000}})));
    EXPECT_FALSE(growthOfMax("sqrt(n)", {{Bound::Max, 999'998, 1000}}).neverFalls);
    EXPECT_FALSE(growthOfMax("sqrt(n)", {{Bound::Max, 1'000'001, 999}}).neverFalls);
    EXPECT_TRUE(growthOfMax("sqrt(n)", {{Bound::Max, 1, 50}}).neverFalls); // Clamped to 1.
    EXPECT_TRUE(growthOfMax("n == 9 ? 0 : n/2", {{Bound::Max, 9, 4}}).neverFalls);
    EXPECT_FALSE(growthOfMax("n == 9 ? 0 : n/2").neverFalls);
}

TEST(BoundGrowth, KnowsNothingOfTables)
{
    const Rule tables(BoundTables{{1, 1, 1}, {0, 1, 2}});
    EXPECT_FALSE(growthOf(tables, Bound::Max).neverFalls);
    EXPECT_FALSE(realSlopeOf(tables, Bound::Max));
}

TEST(BoundGrowth, RandomFormulasThatItSaysNeverFallDoNot)
{
    RandomFormulas formulas({"#+#", "#-#", "#*#", "#/#", "#/7", "sqrt(#)", "log(#)", "floor(#)", "ceil(#)", "min(#,#)",
                             "max(#,#)", "#<# ? # : #", "2^floor(log2(#))", "#^0.7"},
                            {"n", "n", "n/2", "sqrt(n)", "log2(n+1)", "3", "40", "phi", "1000/n"});
    int proved = 0;
    for (int round = 0; round < 300; ++round) {
        const std::string text = formulas.next(3);
        const Rule rule = formulaRule("1", text);
        if (!growthOf(rule, Bound::Max).neverFalls) continue;
        ++proved;
        Heap before = 0;
        for (const Heap first : {Heap{0}, Heap{1000}, Heap{70'000}, Heap{2'000'000}, Heap{1} << 40})
            for (const Bounds& each : boundsOf(rule, first, first == 0 ? 300 : 20))
                ASSERT_LE(std::exchange(before, each.max), each.max) << text;
    }
    EXPECT_GT(proved, 100);
}

TEST(SquareRoot, IsKnownUnderAnySpelling)
{
    for (const char* max : {"sqrt(n)", "n^0.5", "sqrt(4n)/2"})
        EXPECT_TRUE(isSquareRoot(formulaRule("1", max), Bound::Max)) << max;
    for (const char* max : {"sqrt(n+1)", "ceil(sqrt(n))", "ceil(sqrt(n))-1", "cbrt(n)", "5"})
        EXPECT_FALSE(isSquareRoot(formulaRule("1", max), Bound::Max)) << max;
}

TEST(RealSlope, KnowsWythoffsSlopeExactly)
{
    const RealSlope line = realSlopeOf(formulaRule("1", "floor((n+3)/phi^2)-1"), Bound::Max).value();
    const double slope = 2 - std::numbers::phi;
    EXPECT_NEAR(line.slope, slope, 1e-15);
    EXPECT_NEAR(line.offset, 3 * slope - 1, 1e-15);
    EXPECT_TRUE(line.slopeIsBetweenZeroAndOne && line.offsetIsAtLeastZero && line.offsetIsBelowSlope);
    EXPECT_EQ(line.slopeText, "1/φ²");
    EXPECT_EQ(line.stretchText, "φ");
}

TEST(RealSlope, WritesItsSlopeAndStretch)
{
    const std::vector<std::array<std::string, 3>> cases{{"2n/3", "2/3", "3"},
                                                        {"n/sqrt(2)", "√2/2", "2 + √2"},
                                                        {"n*(sqrt(2)-1)", "√2 − 1", "(2 + √2)/2"},
                                                        {"n - floor(n/phi)", "1/φ²", "φ"},
                                                        {"n/pi", "1/π", "1/(1 − 1/π)"},
                                                        {"2n/(3e)", "2/(3e)", "1/(1 − 2/(3e))"},
                                                        {"n*log(2)", "", ""}};
    for (const auto& [max, slope, stretch] : cases) {
        const RealSlope line = realSlopeOf(formulaRule("1", max), Bound::Max).value();
        EXPECT_EQ(line.slopeText, slope) << max;
        EXPECT_EQ(line.stretchText, stretch) << max;
    }
}

TEST(RealSlope, OrdersItsNumbersOnlyWhereThatIsCertain)
{
    const auto lineOf = [](const char* max) { return realSlopeOf(formulaRule("1", max), Bound::Max).value(); };
    EXPECT_FALSE(lineOf("(n+1)/phi").offsetIsBelowSlope);
    EXPECT_FALSE(lineOf("(n+1)/pi").offsetIsBelowSlope);
    EXPECT_FALSE(lineOf("n/phi - 10^-30").offsetIsAtLeastZero);
    EXPECT_TRUE(lineOf("n/pi").offsetIsAtLeastZero);
    EXPECT_FALSE(lineOf("n*phi").slopeIsBetweenZeroAndOne);
    EXPECT_FALSE(lineOf("ceil(n/phi)").roundsUp);
    EXPECT_TRUE(lineOf("ceil((n-4)/phi)").roundsUp); // Whole at n = 4.
    for (const char* max : {"sqrt(n)", "2floor(n/pi)", "floor(n/pi) + floor(n/e)", "floor(n/pi) + n/2"})
        EXPECT_FALSE(realSlopeOf(formulaRule("1", max), Bound::Max)) << max;
}

TEST(RealSlope, RandomLinesGiveTheValuesOfTheirFormulas)
{
    RandomFormulas formulas({"#+#", "#-#", "-#", "#/phi", "#*sqrt(2)", "#/pi", "floor(#)", "ceil(#)", "#+2", "#/3"},
                            {"n", "n/phi", "n/e", "1", "sqrt(5)", "1/3"});
    int lines = 0;
    for (int round = 0; round < 300; ++round) {
        const std::string text = formulas.next(3);
        const Rule rule{Formula(text), Formula(text)};
        const Bound bound = round % 2 == 0 ? Bound::Min : Bound::Max;
        const std::optional<RealSlope> line = realSlopeOf(rule, bound);
        if (!line) continue;
        ++lines;
        for (const Heap heap : {1, 2, 3, 5, 17, 1000, 123'457}) {
            const double height = line->slope * static_cast<double>(heap) + line->offset;
            const double rounded = line->roundsUp ? std::ceil(height - 1e-9) : std::floor(height + 1e-9);
            ASSERT_EQ(rule.unclampedAt(bound, heap), static_cast<Heap>(rounded)) << text << " at " << heap;
        }
    }
    EXPECT_GT(lines, 150);
}

} // namespace
} // namespace grundyscope
