#include "ui/figure/paint/tag.h"

#include <gtest/gtest.h>

#include <vector>

namespace grundyscope {
namespace {

constexpr QRectF wholePane(0, 0, 400, 300);
constexpr QSizeF usualTag(90, 22);

TEST(Tag, StandsToTheRightUnlessThatLeavesThePane)
{
    EXPECT_GT(clearestPlaceBeside({200, 150}, usualTag, {}, wholePane).x(), 200);
    const QRectF atEdge(clearestPlaceBeside({390, 298}, usualTag, {}, wholePane), usualTag);
    EXPECT_LT(atEdge.right(), 390);
    EXPECT_TRUE(wholePane.contains(atEdge));
}

TEST(Tag, StepsAsideFromARowOfDots)
{
    std::vector<QPointF> dots;
    for (int x = 0; x < 400; x += 10) dots.emplace_back(x, 150);
    for (int x = 0; x < 400; x += 10) dots.emplace_back(x, 135);
    const QRectF box(clearestPlaceBeside({200, 150}, usualTag, dots, wholePane), usualTag);
    for (const QPointF dot : dots) EXPECT_FALSE(box.contains(dot));
    EXPECT_LT(box.top(), 165);
}

} // namespace
} // namespace grundyscope
