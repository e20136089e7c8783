#include "core/analysis/findings/findings.h"
#include "core/analysis/findings/statements.h"
#include "core/sequence/series/stored_series.h"
#include "tests/support/brute_force.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <random>

namespace grundyscope {
namespace {

using Values = FractalScale::Values;

ResultsPointer studied(const std::string& min, const std::string& max, Heap lastHeap = 300)
{
    return computeResults({.texts = {{"min", min}, {"max", max}}}, lastHeap, {});
}

auto scaleFactsOf(const std::string& min, const std::string& max)
{
    const FractalScale scale = findScale(*studied(min, max)).value_or(FractalScale{.label = "none"});
    return std::tuple(scale.label, scale.values, scale.certainty);
}

auto proved(const std::string& label, Values values)
{
    return std::tuple(label, values, Certainty::Proved);
}

auto observed(const std::string& label, Values values)
{
    return std::tuple(label, values, Certainty::Observed);
}

std::vector<std::string> majorTitlesOf(const Results& results)
{
    std::vector<std::string> titles;
    for (const Statement& statement : statementsOf(findStructure(results, {})))
        if (!statement.isMinor) titles.push_back(statement.title.plain());
    return titles;
}

TEST(Scale, IsProvedForALine)
{
    EXPECT_EQ(scaleFactsOf("1", "n/3 - 2"), proved("3/2", Values::Unchanged));
    EXPECT_EQ(scaleFactsOf("n/2", "n"), proved("2", Values::Raised));
    EXPECT_EQ(scaleFactsOf("1", "floor((n+3)/phi^2)-1"), proved("φ", Values::Unchanged));
    EXPECT_TRUE(findScale(*studied("1", "n/2"))->dropsTopRay);
}

TEST(Scale, OfALineRestsOnItsExactSlope)
{
    const std::vector<std::pair<std::string, double>> lines{
        {"n/(3 + sin(pi/4))", 1 / (3 + std::sqrt(0.5))},
        {"n/(2 + pi%1)", 1 / (std::numbers::pi - 1)},
        {"n*(2 + cos(sqrt(2)))/4", (2 + std::cos(std::sqrt(2))) / 4},
        {"n/(3 + gcd(floor(10sin(e)), 6))", 0.2}};
    for (const auto& [max, slope] : lines)
        EXPECT_NEAR(findScale(*studied("1", max, 0)).value().factor, 1 / (1 - slope), 1e-14) << max;
    EXPECT_NEAR(findScale(*studied("1", "n*(1 - pi/1e14)", 0)).value().factor, 1e14 / std::numbers::pi, 1);
}

TEST(Scale, IsReadFromRecurrencesThatCoverAllHeaps)
{
    EXPECT_EQ(scaleFactsOf("1", "lowbit(n) - 1"), observed("2", Values::Raised));
    EXPECT_EQ(scaleFactsOf("lowbit(n)", "lowbit(n)"), observed("2", Values::Unchanged));
    EXPECT_EQ(scaleFactsOf("1", "n - 2^floor(log2(n))"), observed("2", Values::Stretched));
}

TEST(Scale, IsSeenInPicturesBeyondN)
{
    EXPECT_EQ(scaleFactsOf("1", "xor(n, floor(n/2))/2"), observed("2", Values::Stretched));
    EXPECT_EQ(scaleFactsOf("n/3", "2n/3"), observed("9/2", Values::Unchanged));
    EXPECT_EQ(scaleFactsOf("2", "n/3"), observed("3/2", Values::Unchanged));
    EXPECT_EQ(scaleFactsOf("n/2 + n%3", "n"), observed("2", Values::Raised));

    // The bound itself repeats when 5 ln n gains 2π. That is close to 7/2, but is not it.
    // Its terms are given: on a slow machine they would not come within the time allowed for more.
    const std::optional<FractalScale> ofWave = findScale(*studied("1", "n*(2 + sin(5*log(n)))/4", (1 << 19) - 1));
    ASSERT_TRUE(ofWave);
    EXPECT_NEAR(ofWave->factor, std::exp(2 * std::numbers::pi / 5), 0.005);
}

TEST(Scale, OfAFanThatStraightensOnlyFarOutComesFromItsBounds)
{
    // With max near a·n, a value is out of reach again at 1/(1 − a) times its heap.
    EXPECT_EQ(scaleFactsOf("1", "n/3 + sqrt(n)"), observed("3/2", Values::Unchanged));
    EXPECT_EQ(scaleFactsOf("log2(n)", "n/2"), observed("2", Values::Unchanged));
    EXPECT_EQ(std::get<0>(scaleFactsOf("1", "n/log(n + 1)")), "none");
}

TEST(Scale, TakesARecurrenceThatFlipsTheValuesTwice)
{
    EXPECT_EQ(scaleFactsOf("n/2", "n/2"), observed("4", Values::Unchanged));
    EXPECT_EQ(
        findScale(*computeResults({.kind = "takes", .texts = {{"takes", "1, ceil(n/2)"}}}, 200, {})).value().label,
        "4");
}

TEST(Scale, OfAnOctaveIsItsFactor)
{
    EXPECT_EQ(scaleFactsOf("1", "n*octave(3/2, 0.3, 0.2)"), observed("3/2", Values::Stretched));
}

TEST(Scale, IsNotSeenWhereThereIsNone)
{
    for (const char* max : {"primepi(n)", "sqrt(n)", "log2(n)", "n*abs(sin(n/40))/2", "n^2 % 97", "n", "n^0.9"})
        EXPECT_FALSE(findScale(*studied("1", max))) << max;
    EXPECT_FALSE(findScale(*studied("sqrt(n)", "n")));
    EXPECT_FALSE(findScale(*studied("1", "xor(n, floor(n/2))/2", 14)));
}

TEST(Scale, DoesWithoutTermsThatHaveNoValue)
{
    EXPECT_FALSE(findScale(*studied("1", "xor(n, floor(n/2))/2 + 0/(n - 5000)")));
}

TEST(Rays, OfTheGoldenRatioHoldEveryHeap)
{
    constexpr double phi = std::numbers::phi;
    const std::vector<Ray> rays = findRays(*studied("1", "floor((n+3)/phi^2)-1", 0));
    ASSERT_EQ(rays.size(), 8U);
    EXPECT_EQ(rays[0].label, "1/φ²");
    EXPECT_EQ(rays[7].label, "1/φ⁹");

    const auto line = [](Heap n) { return static_cast<double>(n + 3) / phi / phi - 1; };
    const auto g = brute::grundy(1500, [&](Heap n) { return static_cast<Heap>(line(n)); });
    const auto generations = brute::generations(g);
    for (Heap n = 0; n <= 1500; ++n) {
        if (generations[n] >= rays.size()) continue;
        ASSERT_EQ(g[n], std::floor(line(n) * rays[generations[n]].slope / rays[0].slope)) << n;
    }
}

TEST(Findings, ProveAFractalFromTheFormOfMax)
{
    for (const char* max : {"sqrt(n)", "log2(n)", "primepi(n)", "2^floor(log2(n))-1", "floor((sqrt(8n+1)-1)/2)"}) {
        const Findings findings = findStructure(*studied("1", max, 20), {}, {}, ScaleSearch::Skip);
        EXPECT_EQ(findings.fractal, FractalVerdict::Fractal) << max;
        EXPECT_EQ(findings.fractalCertainty, Certainty::Proved) << max;
    }
}

TEST(Findings, ThatRuleOutAPeriodAgreeWithFarMoreTerms)
{
    std::mt19937 random(2006);
    for (int trial = 0; trial < 12; ++trial) {
        const auto factor = static_cast<Heap>(1 + random() % 5);
        const auto bound = [&](Heap n) { return static_cast<Heap>(std::sqrt(static_cast<double>(factor * n))); };
        const std::string text = "floor(sqrt(" + std::to_string(factor) + "n))";
        const bool isMax = trial % 2 == 0;
        const Findings findings = findStructure(*(isMax ? studied("1", text, 5) : studied(text, "n", 5)), {});
        ASSERT_TRUE(findings.theorems.period && !findings.period) << text;

        const SeriesPointer g =
            makeSeries(isMax ? brute::grundy(1500, bound) : brute::grundy(1500, bound, [](Heap n) { return n; }));
        EXPECT_FALSE(observePeriod(*g)) << text;
        if (!isMax) continue;
        const SelfSimilarity peel = testSelfSimilarity(*g);
        EXPECT_TRUE(peel.holds() && peel.lastNewValue > 1400 && peel.lastRepeat > 1400) << text;
    }

    // A bound that stops growing does give a period.
    EXPECT_TRUE(findStructure(*studied("1", "min(sqrt(n), 4)"), {}).period);
    EXPECT_TRUE(findStructure(*studied("min(sqrt(n), 4)", "n"), {}).period);
}

TEST(Findings, ProveNothingFromABoundThatIsUndecidedBeyondN)
{
    for (const char* max : {"50(sin(1)^2 + cos(1)^2)", "50(sin(n%3+1)^2 + cos(n%3+1)^2)"})
        EXPECT_FALSE(findStructure(*studied("1", max, 40), {}).theorems.period) << max;
}

TEST(Findings, DropAGuessThatAProofRefutes)
{
    // Up to N each of these is constant, or counts up by 1.
    for (const auto& [min, max] : {std::pair("1", "n/1000"), {"1", "sqrt(n)/100"}, {"n/1000", "n"}}) {
        const Findings findings = findStructure(*studied(min, max), {});
        EXPECT_FALSE(findings.period) << min << " to " << max;
        EXPECT_THAT(findings.recurrences.byClass, testing::IsEmpty()) << min << " to " << max;
    }
}

TEST(Statements, LeadWithWhatHolds)
{
    using testing::ElementsAre;
    EXPECT_THAT(majorTitlesOf(*studied("1", "xor(n, floor(n/2))/2")),
                ElementsAre("Repeats at ×2", "Losing heaps", "A recurrence for the losing heaps"));
    EXPECT_THAT(majorTitlesOf(*studied("1", "n")), ElementsAre("Period 1, saltus 1", "Losing heaps"));
    for (const Statement& statement : statementsOf(findStructure(*studied("1", "n"), {})))
        EXPECT_THAT(statement.text.plain(), testing::Not(testing::HasSubstr("same sequence")));
}

TEST(Statements, GiveAReasonExactlyIfTheyAreProved)
{
    for (const auto& [min, max] : {std::pair("1", "n/3"),
                                   {"n/2", "n"},
                                   {"n/3", "2n/3"},
                                   {"1", "cycle(1,2,3,4)"},
                                   {"1", "lowbit(n)-1"},
                                   {"1", "sqrt(n)"},
                                   {"2", "n"}})
        for (const Statement& statement : statementsOf(findStructure(*studied(min, max), {}, {}, ScaleSearch::Skip)))
            EXPECT_EQ(statement.reason.empty(), statement.certainty != Certainty::Proved) << statement.title;
}

} // namespace
} // namespace grundyscope
