#include "tests/ui/panels/plots/open_plots.h"
#include "ui/figure/paint/math_text.h"
#include "ui/panels/plots/peel_control.h"

#include <QLineEdit>
#include <QSlider>
#include <QTest>

#include <gmock/gmock.h>

using namespace grundyscope;
using testing::HasSubstr;

namespace {

class Plots : public OpenPlots {
protected:
    QPoint pointOf(double heap, double value) const
    {
        return area.figure().layout.panes[0].pointOf(heap, value).toPoint();
    }
    HeapRange shownRange() const { return area.figure().scene.range; }

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {})
    {
        QTest::mousePress(&area, Qt::LeftButton, keys, from);
        QTest::mouseMove(&area, (from + to) / 2);
        QTest::mouseMove(&area, to);
        QTest::mouseRelease(&area, Qt::LeftButton, keys, to);
        settle(document.jobs());
    }
};

TEST_F(Plots, AClickSelectsAHeapShadesItsOptionsAndLightsItsValue)
{
    QTest::mouseClick(&area, Qt::LeftButton, {}, pointOf(41, 10));
    settle(document.jobs());
    EXPECT_EQ(document.selectedHeap(), 41);
    EXPECT_EQ(area.overlay().selection->options, (HeapRange{21, 40}));

    std::vector<double> lit;
    for (const Dot& dot : listDots(area.figure().scene.plots[0].layers.back().dots, {0, 100}, {}))
        lit.push_back(dot.place);
    EXPECT_THAT(lit, testing::ElementsAre(20, 41, 83));
    EXPECT_EQ(readoutAt(area.figure(), pointOf(83, 10))->text(), "g(83) = 10  ·  n − g = 73  ·  generation 2");

    QTest::keyClick(&area, Qt::Key_Right);
    EXPECT_EQ(document.selectedHeap(), 42);
}

TEST_F(Plots, ZoomsByBandAndTypingAndGoesBackAndForward)
{
    const ResultsPointer results = document.results();
    drag(pointOf(20, 5), pointOf(60, 5), Qt::ShiftModifier);
    EXPECT_EQ(shownRange(), (HeapRange{20, 60}));
    drag(pointOf(50, 15), pointOf(40, 15));
    EXPECT_EQ(shownRange(), (HeapRange{30, 70}));
    enter("rangeField", "7:7");
    EXPECT_EQ(shownRange(), (HeapRange{7, 7}));
    enter("rangeField", "9:3");
    EXPECT_THAT(notice, HasSubstr("is empty"));

    trigger("viewBack");
    trigger("viewBack");
    EXPECT_EQ(shownRange(), (HeapRange{20, 60}));
    trigger("viewForward");
    EXPECT_EQ(shownRange(), (HeapRange{30, 70}));
    trigger("showAll");
    EXPECT_EQ(document.view().range, std::nullopt);
    EXPECT_EQ(document.results(), results);
    EXPECT_EQ(document.undoStack().count(), 0);
}

TEST_F(Plots, AGestureMovesTheOldImageBeforeTheNewOneIsDrawn)
{
    FigureSpec spec = area.spec();
    spec.view.range = {0, 50};
    const AxisScale oldImage = area.figure().inks[0].heaps;
    area.setSpec(spec);
    EXPECT_EQ(shownRange(), (HeapRange{0, 50}));
    EXPECT_EQ(area.figure().inks[0].heaps, oldImage);
    settle(document.jobs());
    EXPECT_LT(area.figure().inks[0].heaps.upper, 52);
}

TEST_F(Plots, DraggingABoundEditsItsCellInOneUndoStep)
{
    enter("rangeField", "0:30");
    trigger("showBounds");
    drag(pointOf(10, 5), pointOf(10, 3));
    EXPECT_EQ(document.inputs().rule.edits.at(Bound::Max, 10), 3);
    EXPECT_EQ(document.undoStack().count(), 1);
    EXPECT_EQ(area.figure().scene.legend.back().text, "changed by edits");
    drag(pointOf(20, 1), pointOf(20, 4));
    EXPECT_EQ(document.inputs().rule.edits.at(Bound::Min, 20), 4);

    document.undoStack().setIndex(0);
    EXPECT_TRUE(document.inputs().rule.edits.empty());
    document.undoStack().redo();
    EXPECT_EQ(document.inputs().rule.edits.at(Bound::Max, 10), 3);
}

TEST_F(Plots, AWrongRuleLeavesTheLastGoodPlotMarkedAsStale)
{
    const QImage before = area.figure().inks[0].image;
    setMax("floor(n/");
    EXPECT_TRUE(area.figure().inks[0].image == before);
    EXPECT_THAT(area.overlay().staleNote.toStdString(), HasSubstr("Stale"));
    setMax("3");
    EXPECT_EQ(area.overlay().staleNote, "");
    EXPECT_EQ(area.figure().scene.plots[0].panes[0].extent, (Extent{0, 3}));
}

TEST_F(Plots, AStudyWithAWrongRuleDoesNotShowThePlotOfTheOneBefore)
{
    document.reset({.inputs = {.rule = {.texts = {{"max", "floor("}}}}});
    part<QAction>("pin").trigger();
    settle(document.jobs());
    EXPECT_TRUE(area.figure().inks.empty());
    EXPECT_TRUE(document.inputs().pinned.empty());
}

TEST_F(Plots, APinnedRuleStaysWhileTheRuleChanges)
{
    trigger("pin");
    setMax("min(n/2, 10)");
    EXPECT_FALSE(part<QWidget>("coloringBox").isEnabled());
    EXPECT_EQ(asPlainText(area.figure().scene.legend.back().text), "max = ⌊n/2⌋ (first differs at heap 22)");
    trigger("unpinAll");
    EXPECT_TRUE(area.figure().scene.legend.front().text.startsWith("generation"));
}

TEST_F(Plots, ThePeelPassesThroughPartFramesOnlyUpToItsLimit)
{
    auto& slider = part<QSlider>("peelSlider");
    slider.setSliderDown(true);
    slider.setSliderPosition(170);
    settle(document.jobs());
    EXPECT_EQ(area.spec().view.peels, 2);
    EXPECT_NEAR(area.spec().peelLeft, 0.3, 1e-9);

    slider.setSliderDown(false);
    waitUntil([&] { return area.spec().peelLeft == 0 && !area.isDrawing(); });
    EXPECT_EQ(document.view().peels, 2);
    EXPECT_THAT(area.figure().scene.verdict.toStdString(), HasSubstr("After 2 peels"));

    change([](Inputs& inputs) { inputs.lastHeap = animatedLastHeap + 1; });
    QTest::keyClick(&slider, Qt::Key_Right);
    EXPECT_EQ(panel.findChild<PeelControl*>()->shownPeels(), 3);
}

} // namespace
