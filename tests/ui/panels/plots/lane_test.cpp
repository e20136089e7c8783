#include "tests/support/brute_force.h"
#include "tests/ui/panels/plots/open_plots.h"

#include <QCheckBox>
#include <QTest>

#include <gmock/gmock.h>

using namespace grundyscope;
using testing::HasSubstr;

namespace {

class Lane : public OpenPlots {
protected:
    QPoint at(double heap, double take) const { return lane.picture().pane.pointOf(heap, take).toPoint(); }
    const Edits& edits() const { return document.inputs().rule.edits; }
    const std::string& max() const { return document.inputs().rule.formula(Bound::Max); }

    void drag(const std::vector<QPoint>& points)
    {
        QTest::mousePress(&lane, Qt::LeftButton, {}, points.front());
        for (const QPoint point : points) QTest::mouseMove(&lane, point);
        QTest::mouseRelease(&lane, Qt::LeftButton, {}, points.back());
        settle(document.jobs());
    }

    void press(Qt::Key key, Qt::KeyboardModifiers keys = {})
    {
        QTest::keyClick(&lane, key, keys);
        settle(document.jobs());
    }

    LaneView& lane = part<LaneView>();
};

TEST_F(Lane, AStrokePaintsEveryHeapItCrossesInOneUndoStep)
{
    drag({at(40, 20), at(50, 10), at(70, 10)});
    EXPECT_EQ(edits().size(), 31U);
    EXPECT_NEAR(edits().at(Bound::Max, 60).value(), 10, 1);
    EXPECT_EQ(document.undoStack().count(), 1);
    const auto g = brute::grundy(100, [&](Heap n) { return edits().at(Bound::Max, n).value_or(n / 2); });
    EXPECT_EQ(area.drawnResults()->g()->at(77), g[77]);
    EXPECT_EQ(area.figure().scene.legend.back().text, "changed by edits");

    const Edits first = edits();
    drag({at(80, 1), at(90, 12)});
    EXPECT_EQ(edits().of(Bound::Min).size(), 11U);
    const Edits second = edits();
    document.undoStack().undo();
    EXPECT_EQ(edits(), first);
    document.undoStack().undo();
    EXPECT_TRUE(edits().empty());
    document.undoStack().setIndex(2);
    EXPECT_EQ(edits(), second);
}

TEST_F(Lane, SharesTheAxisOfThePlotsAndPaintsAtAnyZoom)
{
    change([](Inputs& inputs) { inputs.lastHeap = 100'000; });
    EXPECT_EQ(at(30'000, 0).x(), area.figure().layout.panes[0].pointOf(30'000, 0).toPoint().x());
    drag({at(30'000, 15'000), at(60'000, 15'000)});
    const std::span<const Edit> drawn = edits().of(Bound::Max);
    EXPECT_NEAR(std::ssize(drawn), 30'000, 400);
    EXPECT_EQ(drawn.back().heap - drawn.front().heap + 1, std::ssize(drawn));
}

TEST_F(Lane, AClickAloneEditsNothing)
{
    drag({at(40, 30)});
    EXPECT_EQ(document.undoStack().count(), 0);
}

TEST_F(Lane, UndoDuringAStrokeEndsIt)
{
    QTest::mousePress(&lane, Qt::LeftButton, {}, at(40, 20));
    QTest::mouseMove(&lane, at(50, 10));
    document.undoStack().undo();
    QTest::mouseMove(&lane, at(60, 10));
    QTest::mouseRelease(&lane, Qt::LeftButton, {}, at(60, 10));
    settle(document.jobs());
    EXPECT_TRUE(edits().empty());
}

TEST_F(Lane, TheEndOfALineRewritesItsFormula)
{
    drag({at(100, 50), at(100, 40), at(100, 100.0 / 3)});
    EXPECT_EQ(max(), "floor(n/3)");
    drag({at(100, 1), at(100, 20)});
    EXPECT_EQ(document.inputs().rule.formula(Bound::Min), "ceil(n/5)");
    EXPECT_EQ(document.undoStack().count(), 2);
    EXPECT_TRUE(edits().empty());
}

TEST_F(Lane, NeverFallsHoldsTheStrokeLevel)
{
    part<QCheckBox>("neverFalls").click();
    drag({at(40, 20), at(50, 40), at(60, 5)});
    EXPECT_NEAR(edits().at(Bound::Max, 60).value(), 40, 1);
    EXPECT_EQ(edits().at(Bound::Max, 75), edits().at(Bound::Max, 60));
}

TEST_F(Lane, RepeatAtScaleGivesPointsThatShapeEveryOctave)
{
    trigger("repeatAtScale2");
    EXPECT_EQ(max(), "n*octave(2, 0.5, 0.5, 0.5, 0.5)");
    EXPECT_EQ(document.inputs().lastHeap, 2048);
    EXPECT_THAT(notice, HasSubstr("N is now 2,048"));

    drag({at(1536, 768), at(1536, 384)});
    EXPECT_THAT(max(), testing::MatchesRegex(R"(n\*octave\(2, 0.5, 0.5, 0.2[4-6], 0.5\))"));
    EXPECT_EQ(document.undoStack().count(), 2);
}

TEST_F(Lane, TheKeyboardDrawsToo)
{
    document.selectHeap(20);
    settle(document.jobs());
    for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up}) press(key);
    const Heap raised = edits().at(Bound::Max, 20).value();
    EXPECT_GT(raised, 10);
    for (int step = 0; step < 3; ++step) press(Qt::Key_Right, Qt::ShiftModifier);
    EXPECT_EQ(edits().at(Bound::Max, 23), raised);
    press(Qt::Key_Right);
    EXPECT_EQ(document.undoStack().count(), 1);

    press(Qt::Key_M);
    press(Qt::Key_Up);
    EXPECT_EQ(edits().of(Bound::Min).size(), 1U);
    press(Qt::Key_M);
    press(Qt::Key_Down, Qt::ControlModifier);
    EXPECT_THAT(max(), testing::MatchesRegex(R"(floor\([0-9]+n/[0-9]+\))"));
}

TEST_F(Lane, IsOnlyForAMinAndAMax)
{
    EXPECT_TRUE(lane.isVisible());
    change([](Inputs& inputs) { inputs.rule = {.kind = "takes", .texts = {{"takes", "1, 3, 4"}}}; });
    EXPECT_FALSE(lane.isVisible());
}

} // namespace
