#include "core/base/input_error.h"
#include "core/display/view/slider_scale.h"

#include <gtest/gtest.h>

namespace grundyscope {
namespace {

SliderScale scaleOf(const char* least, const char* most, const char* step)
{
    return SliderScale({.least = least, .most = most, .step = step});
}

TEST(SliderScale, StopsAreExact)
{
    EXPECT_EQ(scaleOf("0", "1", "0.1").valueAt(3), "0.3");
    EXPECT_EQ(scaleOf("0", "0.3", ".1").steps(), 3);
    EXPECT_EQ(scaleOf("−1", "1", "0.01").valueAt(95), "-0.05");
    EXPECT_EQ(scaleOf("1", "2", "1/3").valueAt(1), "4/3");
    EXPECT_EQ(scaleOf("1", "2", "1/3").valueAt(3), "2");
    EXPECT_EQ(scaleOf("010", " 1e20 ", "1e19").valueAt(1), "10000000000000000010");
    EXPECT_EQ(scaleOf("1", "10", "4").steps(), 2);
}

TEST(SliderScale, AValueFindsItsNearestStop)
{
    const SliderScale scale{Parameter()};
    EXPECT_EQ(scale.nearestStop("2.6"), 2);
    EXPECT_EQ(scale.nearestStop("-5"), 0);
    EXPECT_EQ(scale.nearestStop("1e99"), 19);
    EXPECT_EQ(scale.nearestStop("phi"), std::nullopt);
}

TEST(SliderScale, ARangeWithNoStepsOrTooManyIsRefused)
{
    for (const char* step : {"0", "-1", "11", "1e-9", "", ".", "1/0", "0,5", "pi"})
        EXPECT_THROW(scaleOf("0", "10", step), InputError) << step;
    EXPECT_THROW(scaleOf("3", "3", "1"), InputError);
}

} // namespace
} // namespace grundyscope
