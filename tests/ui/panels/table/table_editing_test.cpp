#include "tests/support/brute_force.h"
#include "tests/support/error_of.h"
#include "tests/ui/panels/table/table_fixture.h"
#include "ui/files/files.h"
#include "ui/panels/table/period.h"
#include "ui/panels/table/table_editor.h"

#include <QLineEdit>
#include <QTemporaryDir>

namespace grundyscope {
namespace {

using testing::HasSubstr;

TEST_F(Table, AnEditIsMarkedWithTheValuesThatItChanges)
{
    view.goTo(10, MaxColumn);
    type("4");
    EXPECT_EQ(edits(), "10,,4");
    EXPECT_TRUE(cell(10, MaxColumn).data(TableModel::EditedRole).toBool());
    EXPECT_EQ(note(), "1 edit changes 14 values of g, from n = 10");
    EXPECT_EQ(document.selectedHeap(), 11);

    const auto before = brute::grundy(1000, [](Heap n) { return n / 2; });
    const auto after = brute::grundy(1000, [](Heap n) { return n == 10 ? 4 : n / 2; });
    for (Heap n = 0; n <= 1000; ++n) {
        ASSERT_EQ(shown(n, ValueColumn), std::to_string(after[n]));
        ASSERT_EQ(shown(n, DifferenceColumn), std::to_string(n - after[n]));
        ASSERT_EQ(cell(n, ValueColumn).data(TableModel::FormerRole).toString(),
                  before[n] == after[n] ? "" : QString::number(before[n]));
    }

    document.undoStack().undo();
    settle(document.jobs());
    EXPECT_EQ(shown(10, MaxColumn), "5");
}

TEST_F(Table, TypingFillsTheSelectionAndDeleteEmptiesIt)
{
    view.goTo(4, MinColumn);
    press("Shift+Down Shift+Right Shift+Right"); // Ends in the column of g.
    type("99");
    EXPECT_EQ(edits(), "4,99,99 5,99,99");
    EXPECT_EQ(shown(4, MaxColumn), "99");
    view.goTo(5, MaxColumn);
    press("Shift+Up Del");
    EXPECT_EQ(edits(), "4,99, 5,99,");
    trigger("clearEdits");
    EXPECT_EQ(edits(), "");
    EXPECT_EQ(steps(), 3);
}

TEST_F(Table, AFormulaIsWorkedOutForEachSelectedHeap)
{
    view.goTo(7, MinColumn);
    press("Shift+Down Shift+Right");
    type("=n/3");
    EXPECT_EQ(edits(), "7,3,2 8,3,2");
}

TEST_F(Table, TabAndEnterWalkTheEditableCells)
{
    view.goTo(3, MinColumn);
    type("1", "Tab");
    type("2");
    type("3", "Tab");
    type("4", "Tab");
    type("5", "Up");
    type("6", "Esc");
    press("Return Return"); // Opens the field and leaves it unchanged.
    EXPECT_EQ(edits(), "3,1,2 4,3,4 5,5,");
}

TEST_F(Table, ABadEntryStaysOpenWithItsMessageAtTheCell)
{
    view.goTo(6, MaxColumn);
    type("2.5");
    EXPECT_EQ(note(), R"(max must be a whole number, not "2.5")");
    const auto& message = part<QLabel>("cellNote");
    EXPECT_TRUE(message.isVisible());
    EXPECT_NEAR(message.y(), view.visualRect(cell(6, MaxColumn)).bottom(), 4);
    type("2,000");
    EXPECT_FALSE(message.isVisible());
    EXPECT_EQ(edits(), "6,,2000");

    view.goTo(0, MaxColumn);
    QTest::keyClick(&view, '1');
    EXPECT_THAT(note(), HasSubstr("from heap 1 on"));
}

TEST_F(Table, WhatIsBeingTypedSurvivesAResultAndIsHandedOverForSaving)
{
    view.goTo(6, MaxColumn);
    type("1", "End");
    setMax("n");
    type("2", "End");
    document.typing().flush();
    EXPECT_EQ(edits(), "6,,12");
}

TEST_F(Table, FillDown)
{
    view.goTo(8, MaxColumn);
    press("Shift+Down Shift+Down Ctrl+D");
    EXPECT_EQ(edits(), "9,,4 10,,4");
    view.goTo(11);
    press("Ctrl+D");
    EXPECT_EQ(edits(), "9,,4 10,,4 11,,4");
    EXPECT_EQ(steps(), 2);
}

TEST_F(Table, CopyCutAndPasteAsASpreadsheetDoes)
{
    view.goTo(20, MinColumn);
    paste("2\t30\r\n\t7\r\n");
    EXPECT_EQ(edits(), "20,2,30 21,,7");
    press("Ctrl+X");
    EXPECT_EQ(clipboard(), "2\t30\n1\t7\n");
    EXPECT_EQ(edits(), "");
    EXPECT_EQ(steps(), 2);

    view.goTo(10, HeapColumn);
    press("Shift+End Ctrl+C");
    EXPECT_EQ(clipboard(), "10\t1\t5\t5\t5\n");
    view.goTo(500, MaxColumn);
    press("Ctrl+V");
    EXPECT_EQ(edits(), "10,1,5");
}

TEST_F(Table, APastedBlockRepeatsOverAMultipleOfItsHeight)
{
    view.goTo(1, MaxColumn);
    press("Shift+Down Shift+Down Shift+Down");
    paste("1\n2\n");
    EXPECT_EQ(edits(), "1,,1 2,,2 3,,1 4,,2");
}

TEST_F(Table, ABadPasteChangesNothing)
{
    view.goTo(1, MaxColumn);
    paste("1\n2\nthree\n");
    EXPECT_EQ(note(), R"(Cannot paste: line 3: max must be a whole number, not "three")");
    paste("1\t2\n");
    EXPECT_THAT(note(), HasSubstr("two columns are min and max"));
    EXPECT_EQ(steps(), 0);
}

TEST_F(Table, ALongPasteIsOneStepAndRaisesN)
{
    view.goTo(1, MaxColumn);
    paste(QString("3\n").repeated(10'000));
    EXPECT_EQ(document.inputs().rule.edits.size(), 10'000);
    EXPECT_EQ(document.results()->lastHeap(), 10'000);
    EXPECT_EQ(shown(9'999, ValueColumn), "3");
    EXPECT_EQ(steps(), 1);
}

TEST_F(Table, StaleNumbersAreNotCopied)
{
    view.goTo(10, ValueColumn);
    setMax("floor(");
    EXPECT_TRUE(cell(10, ValueColumn).data(TableModel::StaleRole).toBool());
    press("Ctrl+C");
    EXPECT_THAT(note(), HasSubstr("out of date"));
}

TEST_F(Table, AnEditMendsABoundWithNoValue)
{
    setMax("abs(12/(n-5))");
    ASSERT_TRUE(document.problem());
    EXPECT_EQ(shown(5, MaxColumn), "?");
    view.goTo(5, MaxColumn);
    type("2");
    EXPECT_FALSE(document.isStale());
    EXPECT_EQ(shown(5, MinColumn), "1");
    EXPECT_EQ(shown(9, MaxColumn), "3");
}

TEST_F(Table, RepeatAsPeriodIsRotatedAndUnclamped)
{
    view.goTo(9, MaxColumn);
    type("1");
    view.goTo(4);
    paste("70\n\n9\n");
    press("Ctrl+R");
    EXPECT_EQ(document.inputs().rule.formula(Bound::Max), "cycle(9, 70, 2)");
    EXPECT_EQ(edits(), "9,,1");
    EXPECT_EQ(steps(), 3);
}

TEST_F(Table, APeriodPastTheFormulaLimitIsRefused)
{
    EXPECT_EQ(cycleFormula(0, std::vector<Heap>(4'997, 1)).size(), 10'000);
    EXPECT_THAT(errorOf([] { cycleFormula(0, std::vector<Heap>(4'998, 1)); }), HasSubstr("10,000 characters"));

    change([](Inputs& inputs) { inputs.lastHeap = 4'000; });
    view.selectColumn(MaxColumn);
    press("Ctrl+R");
    EXPECT_THAT(note(), HasSubstr("10,000 characters"));
    EXPECT_EQ(document.inputs().rule.formula(Bound::Max), "floor(n/2)");
}

TEST_F(Table, AnImportAppliesWholeOrNotAtAll)
{
    writeFile(folder.filePath("bad.csv"), "n,max\n3,1\n4,x\n");
    writeFile(folder.filePath("good.csv"), "n;max\n3;1\n2000;5\n");
    panel.importTable(folder.filePath("bad.csv"));
    settle(document.jobs());
    EXPECT_THAT(note(), HasSubstr(R"(bad.csv, line 3: max must be a whole number, not "x")"));
    EXPECT_EQ(edits(), "");

    panel.importTable(folder.filePath("good.csv"));
    settle(document.jobs());
    EXPECT_EQ(edits(), "3,,1 2000,,5");
    EXPECT_EQ(document.inputs().lastHeap, 2000);
    EXPECT_EQ(steps(), 1);
}

TEST_F(Table, BothExportsReadBack)
{
    paste("3\t\t70\n");
    auto& editor = part<TableEditor>();
    editor.exportEdits(folder.filePath("edits.csv"));
    settle(document.jobs());
    EXPECT_EQ(readBytes(folder.filePath("edits.csv")), "n,min,max\n3,,70\n");

    editor.exportTable(folder.filePath("all.csv"));
    settle(document.jobs());
    const RuleTable table = parseRuleTable(decodeText(readBytes(folder.filePath("all.csv"))));
    EXPECT_EQ(table.lastHeap, 1000);
    EXPECT_EQ(table.edits.at(Bound::Max, 3), 3);
    EXPECT_EQ(table.edits.at(Bound::Max, 999), 499);

    editor.exportTable(folder.filePath("missing/all.csv"));
    settle(document.jobs());
    EXPECT_THAT(note(), HasSubstr("cannot write"));
}

} // namespace
} // namespace grundyscope
