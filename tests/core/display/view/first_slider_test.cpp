#include "core/display/view/first_slider.h"

#include <gtest/gtest.h>

namespace grundyscope {
namespace {

TEST(FirstSlider, RunsFromZeroToOneWhereTwoWouldBoundNothing)
{
    for (const char* max : {"n*a", "a n", "floor(A*n) + 1", "a*(n+1)", "a*n/b", "a/3*n", "n^a", "min(a*n, 50)"})
        EXPECT_EQ(firstSliderFor('a', {.texts = {{"max", max}}}), (Parameter{"0.5", "0", "1", "0.01"})) << max;
    for (const char* max : {"a", "n/a", "n - a", "a*sqrt(n)", "a*n % 7", "xor(a*n, 3)", "b*n + a", "a^n", "n*a +"})
        EXPECT_EQ(firstSliderFor('a', {.texts = {{"max", max}}}), Parameter()) << max;
}

} // namespace
} // namespace grundyscope
