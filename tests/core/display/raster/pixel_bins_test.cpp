#include "core/display/raster/pixel_bins.h"
#include "core/sequence/series/stored_series.h"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

using namespace grundyscope;

namespace {

struct RandomTerms {
    std::vector<Term> values, ranks, filter;

    RandomTerms(Heap count, unsigned seed)
    {
        std::mt19937 random(seed);
        for (Heap n = 0; n < count; ++n) {
            values.push_back(n >> random() % 7);
            if (random() % 5000 == 0) values.back() = random() % (2 * n + 1);
            ranks.push_back(1 + random() % (n % 3 == 0 ? 400 : 12));
            filter.push_back(random() % 3000);
        }
    }
};

/// Every term on its own, straight into its pixel.
PixelBins plainBins(const RandomTerms& terms, bool isFiltered, HeapRange range, const AxisScale& across,
                    const HeightScale& up)
{
    PixelBins bins(across.length, up.scale.length);
    for (Heap n = range.first; n <= range.last; ++n) {
        if (isFiltered && terms.filter[n] != 7) continue;
        const double height = up.quantity == Quantity::Value ? terms.values[n] : double(n) - terms.values[n];
        const double x = std::floor(across.positionOf(n)), y = std::floor(up.scale.positionOf(height));
        if (x < 0 || x >= bins.width() || y < 0 || y >= bins.height()) continue;
        Rank& cell = bins.column(int(x))[int(y)];
        cell = std::min<Term>({cell, terms.ranks[n], 254});
    }
    return bins;
}

void expectPlainBins(const RandomTerms& terms, HeapRange range, bool logarithmic, bool isFiltered)
{
    SCOPED_TRACE(testing::Message() << range.first << ".." << range.last << ", log " << logarithmic);
    const Dots dots{makeSeries(terms.values), makeSeries(terms.ranks), isFiltered ? makeSeries(terms.filter) : nullptr,
                    7};
    const Extents extents = extentsOf(dots, range, {});
    const AxisScale across = AxisScale::showing({double(range.first), double(range.last)}, logarithmic, 301, 2);
    const AxisScale whole = AxisScale::showing(extents.values, logarithmic, 97, 2);
    const std::array heights{
        HeightScale{Quantity::Value, whole.between(20, 70, 150)},
        HeightScale{Quantity::Difference, AxisScale::showing(extents.differences, logarithmic, 113, 2)}};

    const std::vector<PixelBins> bins = binDots(dots, range, across, heights, {});
    for (std::size_t pane = 0; pane < heights.size(); ++pane)
        EXPECT_TRUE(bins[pane] == plainBins(terms, isFiltered, range, across, heights[pane])) << "pane " << pane;
    EXPECT_FALSE(bins[1] == PixelBins(301, 113));
}

TEST(PixelBins, HoldWhatAPlainLoopOverEveryTermGives)
{
    const RandomTerms terms(2 * dotsPerTask + 777, 1);
    const Heap last = std::ssize(terms.values) - 1;
    for (const bool logarithmic : {false, true}) {
        for (const HeapRange range : {HeapRange{0, last}, {0, 0}, {5, 50}, {2047, 4097}, {last - 30'000, last}})
            expectPlainBins(terms, range, logarithmic, false);
        expectPlainBins(terms, {1000, last}, logarithmic, true);
    }
}

TEST(PixelBins, TakeDotsAtTheirGivenPlaces)
{
    const Dots dots{.values = makeSeries({0, 1, 2, 3}), .places = {0.2, 0.4, 2.5, 9}};
    const AxisScale units{false, 0, 4, 4};
    const std::array heights{HeightScale{Quantity::Value, units}};
    PixelBins expected(4, 4);
    expected.column(0)[0] = expected.column(0)[1] = expected.column(2)[2] = 0;
    EXPECT_TRUE(binDots(dots, {0, 3}, units, heights, {})[0] == expected);
}

TEST(PixelBins, GrowIntoDiscsWhereTheLowestRankWins)
{
    std::mt19937 random(2);
    PixelBins bins(23, 9);
    for (int dot = 0; dot < 7; ++dot) bins.column(int(random() % 23))[random() % 9] = dot;

    for (const int diameter : {1, 2, 3, 4, 5, 8, 11, 24}) {
        const double middle = diameter % 2 == 0 ? 0.5 : 0;
        PixelBins expected(23, 9);
        for (int from = 0; from < 23 * 9; ++from)
            for (int to = 0; to < 23 * 9; ++to) {
                const int across = to / 9 - from / 9, up = to % 9 - from % 9;
                Rank& cell = expected.column(to / 9)[to % 9];
                if (std::hypot(across - middle, up - middle) <= diameter / 2.0)
                    cell = std::min(cell, bins.column(from / 9)[from % 9]);
            }
        EXPECT_TRUE(bins.grown(diameter, {}) == expected) << "diameter " << diameter;
    }
}

TEST(Extents, AreThoseOfTheDotsInRange)
{
    const RandomTerms terms(dotsPerTask + 5000, 3);
    const HeapRange range{1234, dotsPerTask + 4000};
    for (const bool isFiltered : {false, true}) {
        Extents expected;
        for (Heap n = range.first; n <= range.last; ++n) {
            if (isFiltered && terms.filter[n] != 7) continue;
            const double value = terms.values[n];
            expected.values.add({value, value});
            expected.differences.add({n - value, n - value});
        }
        const Dots dots{makeSeries(terms.values), nullptr, isFiltered ? makeSeries(terms.filter) : nullptr, 7};
        EXPECT_EQ(extentsOf(dots, range, {}).values, expected.values);
        EXPECT_EQ(extentsOf(dots, range, {}).differences, expected.differences);
    }
}

TEST(PixelBins, StopWhenAsked)
{
    std::stop_source stop;
    stop.request_stop();
    const AxisScale units{false, 0, 4, 4};
    const std::array heights{HeightScale{Quantity::Value, units}};
    EXPECT_THROW(binDots({makeSeries({0, 1})}, {0, 1}, units, heights, Progress(stop.get_token())), Cancelled);
}

} // namespace
