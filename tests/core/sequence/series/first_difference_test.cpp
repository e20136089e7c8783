#include "core/sequence/series/derived_series.h"
#include "core/sequence/series/stored_series.h"

#include <gtest/gtest.h>

namespace grundyscope {
namespace {

TEST(FirstDifference, IsTheLeastIndexAsFarAsBothGo)
{
    std::vector<Term> longer(5000, 3);
    const SeriesPointer shorter = makeSeries(std::vector<Term>(4100, 3));
    longer[4100] = 0;
    EXPECT_EQ(firstDifference(shorter, makeSeries(longer), {}), std::nullopt);
    longer[4099] = longer[4096] = 0;
    EXPECT_EQ(firstDifference(shorter, makeSeries(longer), {}), 4096);
}

} // namespace
} // namespace grundyscope
