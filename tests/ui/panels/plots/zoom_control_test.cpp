#include "tests/ui/panels/plots/open_plots.h"

#include <QTest>

#include <gmock/gmock.h>

using namespace grundyscope;
using testing::HasSubstr;

namespace {

class EndlessZoom : public OpenPlots {
protected:
    void awaitDive()
    {
        waitUntil([&] { return area.figure().scene.zoom.heaps.factor > 1; });
        ASSERT_GT(area.figure().scene.zoom.heaps.factor, 1);
    }

    QAction& play = part<QAction>("playZoom");
};

TEST_F(EndlessZoom, LeavesTheViewAsItWas)
{
    area.navigator().jumpTo(HeapRange{20, 60});
    const View before = document.view();
    play.trigger();
    awaitDive();
    QTest::mouseClick(&area, Qt::LeftButton, {}, area.rect().center());
    settle(document.jobs());
    EXPECT_FALSE(play.isChecked());
    EXPECT_EQ(document.view(), before);
    EXPECT_EQ(document.selectedHeap(), std::nullopt);
    EXPECT_EQ(area.figure().scene.range, (HeapRange{20, 60}));
}

TEST_F(EndlessZoom, OfAFanStretchesOnlyTheHeapsAndTheRangeFollows)
{
    play.trigger();
    waitUntil([&] { return area.figure().scene.zoom.heaps.factor > 1.1; });
    EXPECT_EQ(area.figure().scene.zoom.values, Stretch());
    EXPECT_NE(part<QLineEdit>("rangeField").text(), "0 : 100");
}

TEST_F(EndlessZoom, PlaysForAFindingAndEndsWithItsMarks)
{
    emit document.messages().scaleWanted();
    awaitDive();
    play.trigger();
    settle(document.jobs());
    EXPECT_EQ(area.figure().scene.plots[0].frames.at(0).lastPlace, 50);

    emit document.messages().scaleWanted();
    awaitDive();
    trigger("showScale");
    EXPECT_FALSE(play.isChecked());
    EXPECT_TRUE(area.figure().scene.plots[0].frames.empty());
}

TEST_F(EndlessZoom, SaysWhenThereIsNoScale)
{
    setMax("3");
    play.trigger();
    waitUntil([&] { return !play.isChecked(); });
    EXPECT_THAT(notice, HasSubstr("no scale was found"));
    EXPECT_FALSE(document.view().showsScale);
    EXPECT_FALSE(play.isEnabled());

    trigger("showScale");
    EXPECT_THAT(area.figure().scene.caption.toStdString(), HasSubstr("No scale is marked"));
}

using PlotsCaption = OpenPlots;

TEST_F(PlotsCaption, IsThePresetsSentenceWhileItsRuleHolds)
{
    EXPECT_THAT(area.figure().scene.caption.toStdString(), HasSubstr("top ray"));
    setMax("floor(n/2) + 1");
    EXPECT_EQ(area.figure().scene.caption, "");
}

using PlotsDifference = OpenPlots;

TEST_F(PlotsDifference, ComesBackAtOneKeyAfterItGaveItsRoom)
{
    setMax("3");
    EXPECT_EQ(area.figure().layout.panes.size(), 1U);
    EXPECT_FALSE(part<QAction>("showDifference").isChecked());
    trigger("showDifference");
    EXPECT_EQ(area.figure().layout.panes.size(), 2U);
    EXPECT_TRUE(part<QAction>("showDifference").isChecked());
}

} // namespace
