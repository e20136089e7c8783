#include "core/sequence/patterns/period.h"
#include "core/sequence/series/stored_series.h"

#include <gmock/gmock.h>

#include <bit>
#include <random>

namespace grundyscope {
namespace {

std::optional<Heap> shiftByTrial(const std::vector<Term>& g, const Certificate& certificate)
{
    const auto run = g.end() - certificate.run;
    for (Heap shift = certificate.step; shift <= run - g.begin() - certificate.firstHeap; shift += certificate.step)
        if (std::equal(run, g.end(), run - shift)) return shift;
    return std::nullopt;
}

TEST(PeriodSearch, FindsTheLeastShiftThatMeetsACertificate)
{
    std::mt19937 random(12);
    const auto below = [&](Heap end) { return static_cast<Heap>(random() % end); };
    for (int round = 0; round < 500; ++round) {
        std::vector<Term> g(20 + below(round % 10 == 0 ? 6000 : 60));
        for (Term& term : g) term = static_cast<Term>(below(2));
        const Certificate certificate{below(10), 1 + below(12), 1 + below(4)};
        ASSERT_EQ(shiftOfRepeat(*makeSeries(g), std::ssize(g) - 1, certificate, {}), shiftByTrial(g, certificate));
    }
}

TEST(PeriodSearch, IsNotMisledByTheThueMorseSequence)
{
    // Its halves differ everywhere, and yet have the same hash.
    std::vector<Term> g(8192);
    for (Term heap = 0; heap < g.size(); ++heap) g[heap] = std::popcount(heap) % 2;
    EXPECT_EQ(shiftOfRepeat(*makeSeries(g), 8191, {.run = 4096}, {}), std::nullopt);
    EXPECT_EQ(shiftOfRepeat(*makeSeries(g), 8191, {.run = 2048}, {}), shiftByTrial(g, {.run = 2048}));
    EXPECT_EQ(observePeriod(*makeSeries(g)), std::nullopt);
}

TEST(PeriodSearch, ProvesTheLeastPeriodThoughTheShiftIsAMultiple)
{
    const SeriesPointer g = makeSeries({7, 7, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1});
    const Period period = provePeriod(g, {.run = 3, .step = 3}, {}).value();
    EXPECT_EQ(period, (Period{2, 2, 0, Certainty::Proved}));
    EXPECT_FALSE(provePeriod(g, {.firstHeap = 4, .run = 3, .step = 3}, {}));
}

} // namespace
} // namespace grundyscope
