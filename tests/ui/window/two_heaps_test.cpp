#include "tests/ui/window/open_window.h"
#include "ui/panels/map/map_view.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;

class TwoHeapsInWindow : public OpenWindow {
protected:
    const MapGrid& shownGrid() const { return *part<MapView>("mapView").picture().value().spec().grid; }

    void clickCell(Heap x, Heap y)
    {
        auto& view = part<MapView>("mapView");
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.picture()->boxOf(x, y).center().toPoint());
        settle(document.jobs());
    }

    void clickButton(const QString& name)
    {
        ASSERT_TRUE(part(name).isVisible());
        part<QAbstractButton>(name).click();
        settle(document.jobs());
    }

    void awaitComputer()
    {
        part<QTimer>("boardPause").setInterval(0);
        waitUntil([&] { return !part<QTimer>("boardPause").isActive(); });
        settle(document.jobs());
    }

    void openSmall(const QString& preset)
    {
        trigger("preset-" + preset);
        enter("lastHeap", "20");
    }
};

TEST_F(TwoHeapsInWindow, OneClickShowsTwoHeapsOfTheRuleAndAnotherGoesBack)
{
    const RuleInput before = document.inputs().rule;
    EXPECT_FALSE(part("pairKind").isVisible());
    part<QComboBox>("ruleKind").setCurrentText("Two heaps");
    settle(document.jobs());
    EXPECT_EQ(document.view().tab, Tab::Map);
    EXPECT_EQ(shownGrid().numberAt(10, 6).whole, 5 ^ 3);

    part<QComboBox>("ruleKind").setCurrentIndex(0);
    settle(document.jobs());
    EXPECT_EQ(document.inputs().rule, before);
    EXPECT_EQ(document.view().tab, Tab::Plots);
}

TEST_F(TwoHeapsInWindow, ASelectedCellIsExplainedAndItsRowOpensInThePlots)
{
    openSmall("wythoffs-game");
    clickCell(10, 15);
    EXPECT_THAT(textOf("boardReason"), HasSubstr("35 options, 3 is the first missing"));
    EXPECT_THAT(textOf("boardReason"), HasSubstr("(8, 13), (9, 15), (10, 6)"));
    QTest::mouseMove(&part("mapView"), part<MapView>("mapView").picture()->boxOf(3, 3).center().toPoint());
    EXPECT_THAT(textOf("boardCell"), HasSubstr("x = 10, y = 15"));
    clickCell(7, 2);
    clickButton("boardRow");
    EXPECT_EQ(document.view().tab, Tab::Plots);
    ASSERT_TRUE(document.lines().alone());
    EXPECT_THAT(document.lines().alone()->terms().first(6), testing::ElementsAre(2, 0, 1, 5, 3, 4));
}

TEST_F(TwoHeapsInWindow, TheFailuresOfAConjectureLightUp)
{
    openSmall("chocolate-bar");
    enter("conjecture1", "g(x, y) = xor(x, y) for y <= x/k");
    EXPECT_THAT(textOf("conjecture1Verdict"), HasSubstr("It holds"));
    EXPECT_TRUE(document.inputs().conjectures.parameters.empty());
    enter("value-k", "3");
    EXPECT_THAT(textOf("conjecture1Verdict"), HasSubstr("fails at (x, y) = (3, 1)"));
    enter("conjecture1", "g(x, y) = xor(x, y) for y <= x/3");
    ASSERT_EQ(shownGrid().plan().shown, MapQuantity::Holds);
    EXPECT_EQ(shownGrid().numberAt(3, 1).whole, 0);
    EXPECT_EQ(shownGrid().numberAt(3, 0).whole, 1);
    EXPECT_EQ(shownGrid().stateAt(3, 2), CellState::NotFound);
}

TEST_F(TwoHeapsInWindow, AWrongMoveIsNamedAndTheLastGoodBoardStays)
{
    openSmall("wythoffs-game");
    enter("moves", "(x-t, y+t)");
    EXPECT_THAT(textOf("movesMessage"), HasSubstr("(1, 0)"));
    EXPECT_THAT(textOf("mapNote"), HasSubstr("last rule"));
    EXPECT_EQ(shownGrid().numberAt(1, 1).whole, 2);
}

TEST_F(TwoHeapsInWindow, TheComputerIsBeatenFromAWonPositionAndWinsAfterASlip)
{
    openSmall("wythoffs-game");
    clickCell(2, 3);
    clickButton("boardPlay");
    clickCell(1, 1);
    EXPECT_THAT(textOf("boardReason"), HasSubstr("No move leads to (1, 1)"));
    clickCell(1, 2);
    awaitComputer();
    clickCell(0, 0);
    EXPECT_THAT(textOf("boardReason"), HasSubstr("You win"));

    clickButton("boardPlay");
    clickButton("boardPlay");
    clickCell(2, 2);
    awaitComputer();
    EXPECT_THAT(textOf("boardReason"), HasSubstr("The computer wins"));
}

TEST_F(TwoHeapsInWindow, ThePassIsUsedOnceOnTheBoardAndInPlay)
{
    openSmall("two-max-half");
    part<QComboBox>("variant").setCurrentIndex(static_cast<int>(Variant::Pass));
    document.edit("two people", [](Inputs& inputs) { inputs.position.opponent = Opponent::Person; });
    settle(document.jobs());
    clickButton("boardPlay");
    EXPECT_EQ(shownGrid().numberAt(2, 0).whole, 2); // The mex of heap 1, with no move, and of the pass, worth 1.
    clickButton("boardPass");
    waitUntil([&] { return shownGrid().numberAt(2, 0).whole == 1; });
    EXPECT_EQ(shownGrid().numberAt(10, 6).whole, 5 ^ 3);
    EXPECT_THAT(textOf("boardReason"), HasSubstr("Player 1 passed. Player 2 to move."));
    EXPECT_FALSE(part("boardPass").isEnabled());

    trigger("showPlay");
    EXPECT_TRUE(part("pass").isEnabled());
    clickButton("pass");
    EXPECT_FALSE(part("pass").isEnabled());
    EXPECT_TRUE(part("playMove").isEnabled());
}

} // namespace
} // namespace grundyscope
