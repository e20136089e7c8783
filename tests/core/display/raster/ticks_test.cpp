#include "core/display/raster/axis_scale.h"

#include <gmock/gmock.h>

#include <random>
#include <set>

using namespace grundyscope;
using testing::ElementsAre;

namespace {

std::vector<std::string> labelsOn(Extent extent, bool logarithmic, double length)
{
    std::vector<std::string> labels;
    for (const Tick& tick : ticksOf(AxisScale::showing(extent, logarithmic, length, 5), [](auto&) { return 90; }))
        labels.push_back(tick.label);
    return labels;
}

TEST(Ticks, AreWholeAndStayDistinctNearABillion)
{
    EXPECT_THAT(labelsOn({0, 2}, false, 900), ElementsAre("0", "1", "2"));
    EXPECT_THAT(labelsOn({7, 7}, false, 900), ElementsAre("7"));
    EXPECT_THAT(labelsOn({999'999'998, 1e9}, false, 900), ElementsAre("999,999,998", "999,999,999", "1,000,000,000"));
    EXPECT_THAT(labelsOn({0, 1e9}, false, 300), ElementsAre("0", "5×10⁸", "10⁹"));
    EXPECT_THAT(labelsOn({-20, 20}, false, 300), ElementsAre("−20", "0", "20"));
}

TEST(Ticks, GiveZeroAPlaceOnALogarithmicAxis)
{
    EXPECT_THAT(labelsOn({0, 1e4}, true, 800), ElementsAre("0", "1", "10", "100", "10³", "10⁴"));
}

TEST(Ticks, MirrorThemselvesBelowZero)
{
    EXPECT_THAT(labelsOn({-1e4, 0}, true, 800), ElementsAre("−10⁴", "−10³", "−100", "−10", "−1", "0"));
    EXPECT_THAT(labelsOn({-1e9, 0}, false, 300), ElementsAre("−10⁹", "−5×10⁸", "0"));
}

TEST(Ticks, AreOnTheAxisAndNeverCollide)
{
    std::mt19937 random(4);
    for (int round = 0; round < 2000; ++round) {
        const double least = random() % 1'000'000'000 >> random() % 31,
                     size = random() % 1'000'000'000 >> random() % 31;
        const AxisScale scale = AxisScale::showing({least, least + size}, round % 2 == 0, 40 + random() % 900, 5);
        const std::vector<Tick> ticks = ticksOf(scale, [](auto&) { return 30; });
        ASSERT_FALSE(ticks.empty()) << least << " + " << size << ", round " << round;
        double free = -1e-3;
        std::set<std::string> labels;
        for (const Tick& tick : ticks) {
            ASSERT_GE(scale.positionOf(tick.number), free);
            ASSERT_LE(scale.positionOf(tick.number), scale.length + 1e-3);
            ASSERT_TRUE(labels.insert(tick.label).second);
            free = scale.positionOf(tick.number) + 29.999;
        }
    }
}

TEST(AxisScale, ReadsBackTheNumberAtAPosition)
{
    for (const bool logarithmic : {false, true}) {
        const AxisScale scale = AxisScale::showing({-50, 1e6}, logarithmic, 500, 5);
        EXPECT_NEAR(scale.positionOf(-50), 5, 1e-6);
        EXPECT_NEAR(scale.positionOf(1e6), 495, 1e-6);
        for (const double number : {-50.0, -1.0, 0.0, 0.5, 1.0, 12345.0})
            EXPECT_NEAR(scale.numberAt(scale.positionOf(number)), number, 1e-6);
    }
}

} // namespace
