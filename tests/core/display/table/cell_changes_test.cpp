#include "core/display/table/cell_changes.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The table of max = n/2 up to N = 10, whose max at heap 4 is edited to 9.
class TableCells : public testing::Test {
protected:
    CellValues values() const { return {inputs, results}; }

    static TableSelection selected(HeapRange rows, int firstColumn, int lastColumn)
    {
        return {TableRows(10), {{rows, firstColumn, lastColumn}}};
    }
    static TableSelection maxCells(HeapRange rows) { return selected(rows, MaxColumn, MaxColumn); }

    static std::vector<Edit> editsOf(const TableChange& change, Bound bound = Bound::Max)
    {
        return {change.edits.of(bound).begin(), change.edits.of(bound).end()};
    }

    const Edits edits = Edits().with({CellChange{Bound::Max, 4, 9}});
    Inputs inputs{.rule = {.texts = {{"max", "n/2"}}, .edits = edits}, .lastHeap = 10};
    const ResultsPointer results = computeResults(inputs.rule, 10, {});
};

TEST_F(TableCells, AnEditShowsAsTypedAndTheRuleClamped)
{
    EXPECT_EQ(values().shown(Bound::Max, 4), 9);
    EXPECT_EQ(values().shown(Bound::Max, 7), 3);
    EXPECT_EQ(clampedBound(Bound::Max, 5, 9), 5);
    EXPECT_EQ(clampedBound(Bound::Min, 5, -2), 1);
}

TEST_F(TableCells, StaleResultsAreNeverRead)
{
    inputs.rule.edits = {};
    EXPECT_EQ(values().shown(Bound::Max, 4), 2);
    EXPECT_THAT(errorOf([&] { values().results(); }), HasSubstr("g is out of date"));
    inputs.rule.setFormula(Bound::Max, "3");
    EXPECT_THAT(errorOf([&] { values().shown(Bound::Max, 4); }), HasSubstr("the table is out of date"));
}

TEST_F(TableCells, AFormulaRoundsMinUpAndMaxDownAndSkipsHeapZero)
{
    const TableChange change =
        fillCells({}, selected({0, 3}, MinColumn, MaxColumn), CellEntry("=n/2", Bound::Min, {}), {});
    EXPECT_THAT(editsOf(change, Bound::Min), ElementsAre(Edit{1, 1}, Edit{2, 1}, Edit{3, 2}));
    EXPECT_THAT(editsOf(change, Bound::Max), ElementsAre(Edit{1, 0}, Edit{2, 1}, Edit{3, 1}));
}

TEST_F(TableCells, AnEmptyEntryClearsOnlyTheSelection)
{
    const CellEntry empty("", Bound::Max, {});
    EXPECT_TRUE(fillCells(edits, maxCells({3, 5}), empty, {}).edits.empty());
    EXPECT_EQ(fillCells(edits, maxCells({5, 9}), empty, {}).edits, edits);
}

TEST_F(TableCells, TooManyOrNoEditableCellsAreRefused)
{
    const auto fill = [&](const TableSelection& cells) { fillCells(edits, cells, CellEntry("1", Bound::Max, {}), {}); };
    EXPECT_THAT(errorOf([&] { fill(maxCells({1, mostCellsAtOnce + 1})); }), HasSubstr("the limit is 5,000,000"));
    EXPECT_THAT(errorOf([&] { fill(selected({1, 3}, ValueColumn, ValueColumn)); }), HasSubstr("select cells"));
}

TEST_F(TableCells, FillingDownTakesTheTopCellOrTheOneAbove)
{
    EXPECT_THAT(editsOf(fillDown(values(), maxCells({4, 6}), {})), ElementsAre(Edit{4, 9}, Edit{5, 9}, Edit{6, 9}));
    EXPECT_THAT(editsOf(fillDown(values(), maxCells({8, 8}), {})), ElementsAre(Edit{4, 9}, Edit{8, 3}));
}

TEST_F(TableCells, APastedBlockRepeatsAndMayRaiseN)
{
    EXPECT_THAT(editsOf(pasteCells(values(), maxCells({1, 4}), "1\n2\n", {})),
                ElementsAre(Edit{1, 1}, Edit{2, 2}, Edit{3, 1}, Edit{4, 2}));
    const TableChange past = pasteCells(values(), maxCells({10, 10}), "1\n2\n", {});
    EXPECT_EQ(past.lastHeap, 11);
    EXPECT_EQ(past.report, "Pasted 2 cells, and raised N to 11");
    EXPECT_THAT(errorOf([&] { pasteCells(values(), maxCells({1, 1}), "1\t2", {}); }), HasSubstr("on a min cell"));
}

TEST_F(TableCells, CopiedRowsArePastedByTheirHeaps)
{
    const std::string text = copyCells(values(), selected({2, 3}, HeapColumn, DifferenceColumn), {});
    EXPECT_EQ(text, "2\t1\t1\t1\t1\n3\t1\t1\t0\t3\n");
    EXPECT_THAT(editsOf(pasteCells(values(), maxCells({9, 9}), text, {})),
                ElementsAre(Edit{2, 1}, Edit{3, 1}, Edit{4, 9}));
}

TEST_F(TableCells, EditedRowsAloneKeepTheirHeaps)
{
    const TableRows rows = TableRows::editedOnly(
        edits.with({CellChange{Bound::Min, 4, 2}, CellChange{Bound::Min, 7, 2}, CellChange{Bound::Max, 11, 2}}), 10);
    EXPECT_EQ(rows.size(), 2);
    EXPECT_EQ(rows.heapAt(1), 7);
    EXPECT_EQ(rows.rowFrom(5), 1);
    EXPECT_THAT(errorOf([&] { pasteCells(values(), {rows, {{{1, 1}, MaxColumn, MaxColumn}}}, "1\n2", {}); }),
                HasSubstr("do not fit"));
}

TEST_F(TableCells, APeriodKeepsItsPlaceAndDropsItsEdits)
{
    const RuleInput rule = withCellsAsPeriod(inputs, results, std::vector{Bound::Max}, {4, 6});
    EXPECT_EQ(rule.formula(Bound::Max), "cycle(3, 9, 2)");
    EXPECT_TRUE(rule.edits.empty());
}

} // namespace
} // namespace grundyscope
