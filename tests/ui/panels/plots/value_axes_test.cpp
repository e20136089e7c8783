#include "tests/ui/panels/plots/open_plots.h"

#include <QMenu>
#include <QTest>
#include <QWheelEvent>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

class PlotAxes : public OpenPlots {
protected:
    QPoint pointIn(std::size_t pane, double heap, double height) const
    {
        return area.figure().layout.panes[pane].pointOf(heap, height).toPoint();
    }
    const Pane& pane(std::size_t index) const { return area.figure().scene.plots[0].panes[index]; }

    void drag(QPoint from, QPoint to, Qt::MouseButton button)
    {
        QTest::mousePress(&area, button, {}, from);
        QTest::mouseMove(&area, to);
        QTest::mouseRelease(&area, button, {}, to);
        settle(document.jobs());
    }

    void turnWheel(QPoint at, int notches)
    {
        QWheelEvent turn(at, at, {}, {0, 120 * notches}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&area, &turn);
        settle(document.jobs());
    }
};

TEST_F(PlotAxes, ALockHoldsBothAxesAndSaysWhenDotsLieBeyond)
{
    trigger("lockValues");
    setMax("floor(n/10)");
    EXPECT_EQ(pane(0).extent, (Extent{0, 50}));
    EXPECT_FALSE(pane(0).cutsDots);
    setMax("n-1");
    EXPECT_EQ(pane(0).extent, (Extent{0, 50}));
    EXPECT_TRUE(pane(0).cutsDots);

    trigger("lockValues");
    EXPECT_EQ(pane(0).extent, (Extent{0, 99}));
}

TEST_F(PlotAxes, AfterASlideTheAxisOnlyGrowsUntilSomethingElseIsDone)
{
    const auto slideTo = [this](const std::string& max) {
        document.edit("slide", [&](Inputs& inputs) { inputs.rule.setFormula(Bound::Max, max); });
        emit document.messages().slid();
        settle(document.jobs());
        return pane(0).extent.most;
    };
    EXPECT_EQ(slideTo("floor(n/10)"), 50);
    EXPECT_EQ(slideTo("floor(3n/4)"), 75);
    EXPECT_EQ(slideTo("1"), 75);
    EXPECT_EQ(area.figure().layout.panes.size(), 2U) << "n − g(n) keeps its pane, though it is now a diagonal";
    trigger("showAll");
    EXPECT_EQ(pane(0).extent.most, 1);

    slideTo("floor(n/2)");
    EXPECT_EQ(slideTo("floor(n/10)"), 50);
    setMax("floor(n/5)");
    EXPECT_EQ(pane(0).extent.most, 20);

    EXPECT_EQ(slideTo("floor(n/10)"), 20);
    area.navigator().jumpTo(HeapRange{0, 50});
    settle(document.jobs());
    EXPECT_EQ(pane(0).extent.most, 5);
}

TEST_F(PlotAxes, AStepOfADragIsDrawnOnce)
{
    int drawings = 0;
    QObject::connect(&area, &PlotArea::drawn, [&] { ++drawings; });
    for (const char* max : {"n/3", "n/4", "n/5"}) {
        drawings = 0; // The first step also takes hold of the axes.
        document.edit("slide", [&](Inputs& inputs) { inputs.rule.setFormula(Bound::Max, max); });
        emit document.messages().slid();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall); // Before the new terms can be delivered.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        settle(document.jobs());
    }
    EXPECT_EQ(drawings, 1);
}

TEST_F(PlotAxes, ABoxZoomsBothAxesOfItsPaneAndADragMovesBoth)
{
    drag(pointIn(1, 40, 60), pointIn(1, 80, 20), Qt::RightButton);
    EXPECT_EQ(document.view().range, (HeapRange{40, 80}));
    EXPECT_EQ(pane(1).extent, (Extent{20, 60}));
    EXPECT_EQ(document.view().valueRange, ValueRange());

    drag(pointIn(1, 60, 40), pointIn(1, 50, 30), Qt::LeftButton);
    EXPECT_EQ(document.view().range, (HeapRange{50, 90}));
    EXPECT_EQ(pane(1).extent, (Extent{30, 70}));
    trigger("showAll");
    EXPECT_FALSE(document.view().locksValues());
}

TEST_F(PlotAxes, TheWheelZoomsValuesRoundThePointerAndAlwaysBackOut)
{
    turnWheel(pointIn(0, 50, 20), 2); // 0.49 times as many.
    EXPECT_EQ(pane(0).extent, (Extent{10, 35}));
    EXPECT_EQ(document.view().range, std::nullopt);
    turnWheel(pointIn(0, 50, 20), 30);
    EXPECT_EQ(pane(0).extent, (Extent{20, 21}));
    turnWheel(pointIn(0, 50, 21), -1);
    EXPECT_GT(pane(0).extent.most - pane(0).extent.least, 1);
}

TEST_F(PlotAxes, ARightClickOpensTheMenuAndARightDragDoesNot)
{
    auto& menu = part<QMenu>("plotMenu");
    drag(pointIn(0, 20, 5), pointIn(0, 60, 5), Qt::RightButton);
    EXPECT_FALSE(menu.isVisible());
    QTest::mouseClick(&area, Qt::RightButton, {}, pointIn(0, 30, 5));
    EXPECT_TRUE(menu.isVisible());
    EXPECT_TRUE(menu.actions().contains(&part<QAction>("export")));
    menu.close();
}

TEST_F(PlotAxes, RulesThatAgreeShowOnlyTheColorOfTheFirst)
{
    change([](Inputs& inputs) { inputs.lastHeap = 1000; });
    trigger("pin");
    setMax("floor(n/2) + 0");
    ASSERT_EQ(area.figure().scene.plots[0].layers.size(), 2U);
    const QImage ink = area.figure().inks[0].image.convertToFormat(QImage::Format_ARGB32);
    const int hue = area.figure().scene.legend[0].color.hue();
    int inked = 0, foreign = 0;
    for (int y = 0; y < ink.height(); ++y)
        for (int x = 0; x < ink.width(); ++x)
            if (const QColor color = ink.pixelColor(x, y); color.alpha() > 100) {
                ++inked;
                foreign += std::abs(color.hue() - hue) > 5 ? 1 : 0;
            }
    EXPECT_GT(inked, 1000);
    EXPECT_EQ(foreign, 0);
}

} // namespace
} // namespace grundyscope
