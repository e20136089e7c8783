#include "core/display/raster/pixel_bins.h"
#include "core/sequence/series/stored_series.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

TEST(Density, ACrowdedPixelIsDarkerAndAnEmptyOneHasNoDot)
{
    // Value 0 has 15 heaps of every 16, value 2 has the other, and value 1 has none.
    std::vector<Term> terms(64'000);
    for (std::size_t heap = 0; heap < terms.size(); heap += 16) terms[heap] = 2;
    const AxisScale places{.lower = -0.5, .upper = 63'999.5, .length = 100};
    const AxisScale values{.lower = -0.5, .upper = 2.5, .length = 90};
    const PixelBins bins = binByDensity({makeSeries(terms)}, {0, 63'999}, places, values, {});
    for (int x = 0; x < 100; ++x) {
        EXPECT_EQ(bins.column(x)[15], 0);
        EXPECT_EQ(bins.column(x)[45], noDot);
        EXPECT_THAT(bins.column(x)[75], testing::AllOf(testing::Gt(densitySteps / 2), testing::Lt(densitySteps)));
    }
}

} // namespace
} // namespace grundyscope
