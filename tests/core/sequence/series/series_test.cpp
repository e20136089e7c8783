#include "core/sequence/series/derived_series.h"
#include "core/sequence/series/generations.h"
#include "core/sequence/series/summary.h"
#include "tests/support/brute_force.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::ElementsAre;

std::vector<Term> allOf(const Series& series)
{
    return termsOf(series, series.indices());
}

const std::vector<Term> halfRule{0, 0, 1, 0, 2, 1, 3, 0};

TEST(Series, DerivesZerosAndASummary)
{
    const SeriesPointer g = makeSeries(halfRule);
    EXPECT_THAT(allOf(*zerosOf(*g, 1, {})), ElementsAre(1, 3, 7));
    EXPECT_EQ(summarize(*g, {1, 7}, {}), (Summary{.terms = 7, .largest = 3, .zeros = 3, .sum = 7}));
}

TEST(Series, CountsGenerationsAcrossBlocksAndCapsThem)
{
    const std::vector<Term> g = brute::grundy(5000, [](Heap n) { return 1 + n % 13; });
    std::vector<Term> expected = brute::generations(g);
    EXPECT_EQ(allOf(*generationsOf(*makeSeries(g), {})), expected);

    ASSERT_GT(std::ranges::max(expected), 255U);
    for (Term& generation : expected) generation = std::min(generation, 255U);
    EXPECT_EQ(allOf(*cappedGenerationsOf(*makeSeries(g), {})), expected);
}

TEST(Series, MarksAndCountsDifferences)
{
    std::vector<Term> terms(5000, 1);
    const SeriesPointer before = makeSeries(terms);
    terms[2500] = terms[4999] = 2;
    const MarkCount found = countMarks(*marksOfDifferences(before, makeSeries(terms)), {});
    EXPECT_EQ(found.count, 2);
    EXPECT_EQ(found.first, 2500);

    const auto isLateOne = [](Heap heap, Term value) { return heap > 2 && value == 1; };
    EXPECT_THAT(allOf(*marksWhere(makeSeries(halfRule), isLateOne)), ElementsAre(0, 0, 0, 0, 0, 1, 0, 0));
}

TEST(Series, RepeatsACycle)
{
    const SeriesPointer series = repeatingSeries(makeSeries({7, 1, 2, 3, 99}), {1, 3}, 1000);
    EXPECT_THAT(termsOf(*series, {0, 7}), ElementsAre(7, 1, 2, 3, 1, 2, 3, 1));
    EXPECT_THAT(termsOf(*series, {998, 999}), ElementsAre(2, 3));
}

TEST(Series, SummarizesAcrossThreadsWithoutOverflow)
{
    constexpr Term large = 4'000'000'000;
    const SeriesPointer series = repeatingSeries(makeSeries({0, large, large}), {0, 2}, 3'000'001);
    EXPECT_EQ(summarize(*series, {1, 3'000'000}, {}), (Summary{3'000'000, large, 1'000'000, 2'000'000ULL * large}));
    EXPECT_EQ(summarize(*series, {}, {}), Summary());
}

} // namespace
} // namespace grundyscope
