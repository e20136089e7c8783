#include "core/display/raster/dots.h"
#include "core/sequence/series/generation_ramp.h"
#include "tests/support/brute_force.h"

#include <gtest/gtest.h>

#include <cmath>

using namespace grundyscope;

namespace {

GenerationRamp rampOf(const std::vector<Term>& g)
{
    const SeriesPointer series = makeSeries(g);
    return {*series, cappedGenerationsOf(*series, {}), {}};
}

TEST(GenerationRamp, IsTheSameOnEitherSideOfTheCapOfAByte)
{
    for (const Term latest : {1, 30, 254, 255, 256}) {
        const std::vector<Term> g = brute::grundy(2 * latest, [](Heap) { return 1; });
        const GenerationRamp ramp = rampOf(g);
        ASSERT_EQ(ramp.latestGeneration(), latest);
        for (Term n = 0; n <= 2 * latest; ++n) {
            const Term generation = n / 2;
            ASSERT_EQ(ramp.steps()->at(n), Term(120 * std::sqrt(double(generation) / latest))) << latest << ' ' << n;
        }
    }
}

TEST(GenerationRamp, SpansEveryGenerationFarPastAByte)
{
    const std::vector<Term> g = brute::grundy(6000, [](Heap n) { return n < 3000 ? 2 : 5; });
    const std::vector<Term> generations = brute::generations(g);
    const GenerationRamp ramp = rampOf(g);
    ASSERT_EQ(ramp.latestGeneration(), std::ranges::max(generations));
    ASSERT_GT(ramp.latestGeneration(), 1000U);

    for (Heap n = 0; n <= 6000; ++n) ASSERT_EQ(ramp.steps()->at(n), Term(ramp.stepOf(generations[n]))) << n;
    EXPECT_EQ(ramp.stepOf(0), 0);
    EXPECT_NEAR(ramp.stepOf(ramp.latestGeneration() / 4), GenerationRamp::lastStep / 2.0, 1);
    EXPECT_EQ(ramp.stepOf(ramp.latestGeneration()), GenerationRamp::lastStep);
    EXPECT_EQ(rampOf({0, 1, 2}).steps()->at(2), 0U);
}

TEST(GenerationLines, JoinEachHeapToTheNextOfItsGenerationIfThatHasTheNextValue)
{
    using Pairs = std::vector<std::pair<double, double>>;
    for (const auto max :
         {+[](Heap n) { return n / 3; }, +[](Heap n) { return n % 7; }, +[](Heap n) { return (n ^ n / 2) / 2; }}) {
        const std::vector<Term> g = brute::grundy(3000, max);
        const std::vector<Term> generations = brute::generations(g);
        const HeapRange range{1000, 2900};
        Pairs expected, found;
        for (Heap n = range.first; n <= range.last; ++n) {
            Heap before = n - 1;
            while (before >= range.first && generations[before] != generations[n]) --before;
            if (before >= range.first && g[before] + 1 == g[n]) expected.emplace_back(before, n);
        }

        const SeriesPointer series = makeSeries(g);
        for (const Link& link : linksAlongGenerations({series}, *cappedGenerationsOf(*series, {}), range, {}))
            found.emplace_back(link.from.place, link.to.place);
        EXPECT_FALSE(expected.empty());
        EXPECT_EQ(found, expected);
    }
}

TEST(Stems, StandOnlyUnderAFewLowValues)
{
    const Dots low{makeSeries(brute::grundy(1000, [](Heap) { return 3; }))};
    const std::vector<Link> stems = stemsOf(low, {0, 39}, {});
    ASSERT_EQ(stems.size(), 30U);
    EXPECT_EQ(std::tuple(stems[4].from.place, stems[4].from.value, stems[4].to.place, stems[4].to.value),
              std::tuple(6.0, 0U, 6.0, 2U));
    EXPECT_TRUE(stemsOf(low, {0, 1000}, {}).empty());
    EXPECT_TRUE(stemsOf({makeSeries(brute::grundy(40, [](Heap n) { return n / 2; }))}, {0, 40}, {}).empty());
}

TEST(Diagonal, IsJudgedByAllHeapsWhateverIsInView)
{
    EXPECT_TRUE(differenceIsDiagonal(*makeSeries(brute::grundy(5000, [](Heap) { return 9; })), 9));
    EXPECT_FALSE(differenceIsDiagonal(*makeSeries(brute::grundy(5000, [](Heap n) { return n / 4; })), 9));
    EXPECT_FALSE(differenceIsDiagonal(*makeSeries(std::vector<Term>(5000)), 1000));
    EXPECT_FALSE(differenceIsDiagonal(*makeSeries(std::vector<Term>{0}), 0));
}

} // namespace
