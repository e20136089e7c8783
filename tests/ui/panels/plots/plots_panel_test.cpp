#include "tests/ui/panels/plots/open_plots.h"
#include "ui/figure/paint/math_text.h"
#include "ui/files/built_in.h"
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

    EXPECT_THAT(area.overlay().selection->reachedValues, testing::ElementsAre(HeapRange{0, 9}, HeapRange{11, 20}));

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

TEST_F(Plots, ShadowsComeWithFewHeapsAndCanBeSwitched)
{
    const auto hasShadows = [&] { return area.figure().scene.plots[0].shadows.has_value(); };
    EXPECT_TRUE(hasShadows());
    trigger("showShadows");
    EXPECT_FALSE(hasShadows());
    trigger("showShadows");
    EXPECT_TRUE(hasShadows());

    change([](Inputs& inputs) { inputs.lastHeap = 1000; });
    EXPECT_FALSE(hasShadows());
    enter("rangeField", "0:40");
    EXPECT_TRUE(hasShadows());
    trigger("showAll");
    trigger("showShadows");
    EXPECT_TRUE(hasShadows());

    change([](Inputs& inputs) { inputs.lastHeap = 100'000; });
    EXPECT_FALSE(hasShadows());
    EXPECT_TRUE(area.figure().scene.lacksShadows);
}

TEST_F(Plots, PointingAtADotLightsItsEchoes)
{
    QTest::mouseMove(&area, pointOf(41, 10));
    waitUntil([&] { return document.knowsScale(); });
    std::vector<double> echoes;
    const Readout readout = area.overlay().readout.value();
    std::ranges::transform(readout.echoes, std::back_inserter(echoes), &Dot::place);
    EXPECT_THAT(echoes, testing::ElementsAre(20, 41, 83));
}

TEST_F(Plots, AnEditInTheTableComesIntoView)
{
    change([](Inputs& inputs) { inputs.lastHeap = 1000; });
    emit document.messages().cellsEdited({10, 10});
    EXPECT_EQ(document.view().range, (HeapRange{0, 64}));
    emit document.messages().cellsEdited({500, 501});
    EXPECT_TRUE(document.view().range.value().contains(500));
}

TEST_F(Plots, HoldStillAsAPeelStarts)
{
    const auto places = [&] {
        return std::pair(area.figure().layout.panes[0].rect, part<QWidget>("rangeField").geometry());
    };
    const auto before = places();
    trigger("peelMore");
    waitUntil([&] { return area.figure().scene.peel && area.spec().peelLeft == 0 && !area.isDrawing(); });
    EXPECT_EQ(places(), before);
}

TEST_F(Plots, AnExampleOpensInItsOwnViewAndTakesItsColorsAway)
{
    trigger("pin");
    document.choosePreset(findPreset(builtInPresets(), "four-six"));
    settle(document.jobs());
    EXPECT_TRUE(document.inputs().pinned.empty());
    EXPECT_THAT(part<FoldView>().accessibleDescription().toStdString(), HasSubstr("rows of 24 heaps. From heap 11 on"));

    document.choosePreset(findPreset(builtInPresets(), "thue-morse"));
    settle(document.jobs());
    EXPECT_EQ(part<FoldView>().accessibleDescription(), "Folded into rows of 16 heaps.");

    document.choosePreset(findPreset(builtInPresets(), "wythoff"));
    settle(document.jobs());
    EXPECT_THAT(area.figure().scene.plots[0].labelledHeaps, testing::IsSupersetOf({54, 88, 143, 232, 376, 609, 986}));

    document.choosePreset(findPreset(builtInPresets(), "classic"));
    setMax("sqrt(n)");
    EXPECT_EQ(document.view().coloring, Coloring::Automatic);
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
    EXPECT_EQ(asPlainText(area.figure().scene.legend.back().text), "max = ⌊n/2⌋ (first differs at heap 22)");
    trigger("unpinAll");
    EXPECT_TRUE(area.figure().scene.legend.at(1).text.startsWith("generation"));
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
