#include "tests/ui/panels/table/table_fixture.h"

#include <QScrollBar>

namespace grundyscope {
namespace {

/// N = 10⁹ under a formula that is wrong, so that no terms are computed.
class HugeTable : public Table {
protected:
    HugeTable()
    {
        tester.reset(); // It visits every row at every change.
        change([](Inputs& inputs) {
            inputs.rule.setFormula(Bound::Max, "(");
            inputs.lastHeap = 1'000'000'000;
        });
    }
};

TEST_F(Table, OneHeapIsSelectedEverywhere)
{
    document.selectHeap(700);
    settle(document.jobs());
    EXPECT_EQ(view.currentHeap(), 700);
    EXPECT_TRUE(view.viewport()->rect().contains(view.visualRect(view.currentIndex())));
    EXPECT_EQ(shown(700, MaxColumn), "350");
    press("Down");
    EXPECT_EQ(document.selectedHeap(), 701);
}

TEST_F(Table, TabbingPastSelectsNoHeap)
{
    view.startAtTop();
    document.selectHeap(std::nullopt);
    view.clearFocus();
    view.setFocus(Qt::TabFocusReason);
    EXPECT_EQ(view.currentHeap(), 1);
    EXPECT_EQ(document.selectedHeap(), std::nullopt);

    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.currentIndex()).center());
    EXPECT_EQ(document.selectedHeap(), 1);
}

TEST_F(Table, GoTo)
{
    press("Ctrl+G");
    type("5e2");
    EXPECT_EQ(view.currentHeap(), 500);
    press("Ctrl+G");
    type("1001");
    EXPECT_EQ(note(), R"(n can be at most 1,000, not "1001")");
}

TEST_F(Table, NextAndPreviousEditGoRound)
{
    paste("5\t2\t3\n900\t\t4\n");
    std::vector<std::pair<Heap, int>> visited;
    for (const char* key : {"F8", "F8", "F8", "F8", "Shift+F8", "Shift+F8"}) {
        press(key);
        visited.emplace_back(*view.currentHeap(), view.currentIndex().column());
    }
    const decltype(visited) expected{{5, MinColumn}, {5, MaxColumn},   {900, MaxColumn},
                                     {5, MinColumn}, {900, MaxColumn}, {5, MaxColumn}};
    EXPECT_EQ(visited, expected);
}

TEST_F(Table, TheFilterShowsAndEditsOnlyEditedRows)
{
    paste("5\t2\t3\n40\t2\t\n900\t\t4\n");
    trigger("onlyEdited");
    ASSERT_EQ(model.rowCount(), 3);
    view.goTo(40, MaxColumn);
    press("Shift+Down");
    type("7");
    EXPECT_EQ(edits(), "5,2,3 40,2,7 900,,7");
    press("Del");
    EXPECT_EQ(model.rowCount(), 2);
    paste("1\n2\n");
    EXPECT_THAT(note(), testing::HasSubstr("do not fit"));
    trigger("onlyEdited");
    EXPECT_EQ(model.rowCount(), 1001);
    EXPECT_EQ(view.currentHeap(), 40);
}

TEST_F(HugeTable, ScrollsThroughABillionRows)
{
    const auto heapOnTop = [&] { return model.heapAt(view.indexAt({1, 1})); };
    panel.findChild<QScrollBar*>("tableScrollBar")->setValue(654'321'000);
    EXPECT_EQ(heapOnTop(), 654'321'000);

    press("Ctrl+End");
    EXPECT_EQ(view.currentHeap(), 1'000'000'000);
    type("7", "Up");
    type("8");
    EXPECT_EQ(edits(), "999999999,,8 1000000000,,7");
    press("Ctrl+Home");
    EXPECT_EQ(heapOnTop(), 0);
}

TEST_F(HugeTable, ASelectionKeepsItsHeapsWhenTheWindowMoves)
{
    view.goTo(TableModel::windowRows - 1'010, MaxColumn);
    const Heap first = *view.currentHeap();
    for (int step = 0; step < 30; ++step) press("Shift+Down");
    EXPECT_GT(model.offset(), 0);
    type("1");
    const std::span<const Edit> edited = document.inputs().rule.edits.of(Bound::Max);
    ASSERT_EQ(edited.size(), 31);
    EXPECT_EQ(edited.front().heap, first);
}

TEST_F(HugeTable, ASelectionMayBeLongerThanTheWindow)
{
    paste("3\t\t1\n7\t1\t1\n900000000\t1\t2\n");
    view.goTo(5, MaxColumn);
    press("Ctrl+Shift+Down Del");
    EXPECT_EQ(edits(), "3,,1 7,1, 900000000,1,");
}

TEST_F(Table, ShiftClickExtendsFromTheCursor)
{
    view.goTo(3, MaxColumn);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, Qt::ShiftModifier, view.visualRect(cell(4, MinColumn)).center());
    type("2");
    EXPECT_EQ(edits(), "3,2,2 4,2,2");
}

TEST_F(HugeTable, SelectAllReachesPastTheWindow)
{
    paste("900000000\t1\t2\n");
    view.goTo(1, MaxColumn);
    press("Ctrl+A");
    type("1");
    EXPECT_THAT(note(), testing::HasSubstr("2,000,000,000 cells are selected"));
    press("Del");
    EXPECT_EQ(edits(), "");
}

} // namespace
} // namespace grundyscope
