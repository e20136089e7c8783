#include "core/display/raster/echoes.h"
#include "core/sequence/series/stored_series.h"
#include "tests/support/brute_force.h"

#include <gmock/gmock.h>

#include <bit>

namespace grundyscope {
namespace {

using testing::ElementsAre;

TEST(Echoes, OfAFanAreTheReturnsOfTheValue)
{
    const SeriesPointer g = makeSeries(brute::grundy(400, [](Heap n) { return n / 2; }));
    EXPECT_THAT(echoesOf(41, *g, {.values = FractalScale::Values::Unchanged}), ElementsAre(20, 41, 83, 167, 335));
}

TEST(Echoes, OfAStretchedPictureStandAtTheSamePlaceInEachCopy)
{
    const auto g = brute::grundy(2047, [](Heap n) { return Heap(std::bit_floor(std::uint64_t(n))) - 1; });
    const std::vector<Heap> echoes = echoesOf(320, *makeSeries(g), {});
    ASSERT_GE(echoes.size(), 6U);
    EXPECT_NEAR(echoes.back(), 1280, 4);
    for (std::size_t copy = 1; copy < echoes.size(); ++copy) EXPECT_NEAR(g[echoes[copy]], 2 * g[echoes[copy - 1]], 4);
}

} // namespace
} // namespace grundyscope
