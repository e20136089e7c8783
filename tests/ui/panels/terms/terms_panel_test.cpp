#include "core/sequence/series/derived_series.h"
#include "tests/ui/panels/open_panel.h"
#include "ui/panels/terms/number_grid.h"
#include "ui/panels/terms/term_sheets.h"
#include "ui/panels/terms/terms_panel.h"

#include <QClipboard>
#include <QComboBox>
#include <QScrollBar>
#include <QSpinBox>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::ElementsAre;

class TermsPanelTest : public OpenPanel<TermsPanel> {
protected:
    TermsPanelTest() : OpenPanel({700, 600}, {.inputs = {.rule = {.texts = {{"max", "floor(n/2)"}}}, .lastHeap = 1004}})
    {
        part<QSpinBox>().setValue(10);
        settle(document.jobs());
    }

    void display(int index)
    {
        panel.findChild<QComboBox*>()->setCurrentIndex(index);
        settle(document.jobs());
    }

    std::vector<std::int64_t> row(Heap number) const
    {
        std::vector<std::int64_t> numbers;
        for (Heap column = 0; column < grid.sheet()->columns; ++column)
            if (const auto cell = grid.sheet()->cellAt({number, column})) numbers.push_back(cell->number);
        return numbers;
    }

    void clickCell(GridPlace place, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, modifiers, grid.cellRect(place).center());
    }

    std::string note() const { return textOf("termsNote"); }

    std::string copied(const QString& action)
    {
        trigger(action);
        return QGuiApplication::clipboard()->text().toStdString();
    }

    NumberGrid& grid = part<NumberGrid>();
};

TEST_F(TermsPanelTest, HasTheFourDisplays)
{
    EXPECT_THAT(row(1), ElementsAre(5, 1, 6, 3, 7, 0, 8, 4, 9, 2));
    EXPECT_EQ(row(100).size(), 5U);
    display(1);
    EXPECT_THAT(row(2), ElementsAre(0, 2, 1, 3));
    EXPECT_EQ(row(9).size(), 494U);
    display(2);
    EXPECT_THAT(row(0), ElementsAre(0, 1, 1, 3, 2, 4, 3, 7, 4, 7));
    display(3);
    EXPECT_EQ(grid.sheet()->rowNumber(4), 10);
    EXPECT_THAT(row(4), ElementsAre(5, 5, -1, 4));
}

TEST_F(TermsPanelTest, StrikesOutFirstOccurrencesAndLinesUpTheRest)
{
    display(4);
    EXPECT_THAT(row(0), ElementsAre(0, 0, 1, 0, 2, 1, 3, 0, 4, 2));
    EXPECT_EQ(row(1), row(0));
    for (Heap heap = 0; heap < 10; ++heap) {
        EXPECT_EQ(grid.sheet()->cellAt({0, heap}).value().isStruck, heap % 2 == 0);
        EXPECT_EQ(grid.sheet()->cellAt({1, heap}).value().heap, 2 * heap + 1);
    }
    EXPECT_THAT(note(), testing::HasSubstr("agrees with g as far as it goes: 502 terms"));

    // The keys move through the rest where it stands, and pass over it where it has run out.
    clickCell({1, 7});
    EXPECT_EQ(document.selectedHeap(), 15);
    QTest::keyClick(&grid, Qt::Key_Down);
    EXPECT_EQ(document.selectedHeap(), 17);
    document.selectHeap(803);
    QTest::keyClick(&grid, Qt::Key_Down);
    EXPECT_EQ(document.selectedHeap(), 813);
    QTest::keyClick(&grid, Qt::Key_Up);
    EXPECT_EQ(document.selectedHeap(), 803);

    document.changeView([](View& view) { view.peels = 2; });
    settle(document.jobs());
    EXPECT_EQ(grid.sheet()->cellAt({1, 1}).value().heap, 7);
}

TEST_F(TermsPanelTest, MarksTheFirstMismatchOfAPeel)
{
    // Heap 701 has no move, so it is 0; closed up it stands under g(350) = 175.
    document.edit("cell", [](Inputs& inputs) { inputs.rule.edits = Edits().with({{Bound::Max, 701, 0}}); });
    display(4);
    EXPECT_THAT(note(), testing::HasSubstr("at n = 350: g is 175, but the rest has 0, from heap 701"));
    EXPECT_TRUE(grid.sheet()->cellAt({70, 0}).value().isMismatch && grid.sheet()->cellAt({71, 0}).value().isMismatch);
    EXPECT_FALSE(grid.sheet()->cellAt({71, 1}).value().isMismatch);
    EXPECT_TRUE(grid.visibleRows().contains(70) && grid.visibleRows().contains(71));
}

TEST_F(TermsPanelTest, DemonstratesAFindingAndThenReturns)
{
    display(2);
    document.setHighlight(Highlight{{}, nullptr, Demonstration::Fold{{.length = 7}}});
    EXPECT_THAT(row(1), ElementsAre(0, 4, 2, 5, 1, 6, 3));
    document.setHighlight(Highlight{{}, nullptr, Demonstration::Peel{}});
    settle(document.jobs());
    EXPECT_EQ(grid.sheet()->rowTitle(1), "rest");
    document.setHighlight(std::nullopt);
    EXPECT_THAT(row(0), ElementsAre(0, 1, 1, 3, 2, 4, 3, 7, 4, 7));
}

TEST_F(TermsPanelTest, TilesTakeThePlotsColoring)
{
    const auto tileOf = [&](Heap heap) {
        const QRect cell = grid.cellRect({0, heap});
        return grid.viewport()->grab().toImage().pixel(cell.left() + 7, cell.center().y());
    };
    const Colors& colors = Colors::of(grid.palette());
    const auto tinted = [&](const QColor& color) { return blend(color, colors.ground, tintOfCell).rgb(); };
    EXPECT_EQ(tileOf(2), tinted(colors.generations[0]));
    EXPECT_EQ(tileOf(7), tinted(colors.generations[3]));
    document.changeView([](View& view) { view.coloring = Coloring::Zeros; });
    settle(document.jobs());
    EXPECT_EQ(tileOf(7), tinted(colors.losing));
}

TEST_F(TermsPanelTest, ADifferenceMayBeNegative)
{
    const SeriesPointer ones = marksWhere(document.results()->g(), [](Heap, Term) { return true; });
    EXPECT_EQ(makeWrappedSheet(ones, Quantity::Difference, 10, 3).cellAt({0, 0}).value().number, -1);
}

TEST_F(TermsPanelTest, SharesTheSelectedHeap)
{
    clickCell({3, 4});
    EXPECT_EQ(document.selectedHeap(), 34);
    QTest::keyClick(&grid, Qt::Key_Down);
    QTest::keyClick(&grid, Qt::Key_End);
    QTest::keyClick(&grid, Qt::Key_Right);
    EXPECT_EQ(document.selectedHeap(), 50);
    QTest::keyClick(&grid, Qt::Key_End, Qt::ControlModifier);
    EXPECT_EQ(document.selectedHeap(), 1004);

    document.selectHeap(600);
    EXPECT_TRUE(grid.visibleRows().contains(60));
    display(1);
    EXPECT_TRUE(grid.visibleColumns().contains(600 - 511));
}

TEST_F(TermsPanelTest, CopiesARangeOrAll)
{
    EXPECT_EQ(std::ranges::count(copied("copyTermsAsBFile"), '\n'), 1005);
    clickCell({0, 8});
    clickCell({1, 2}, Qt::ShiftModifier);
    EXPECT_EQ(copied("copyTermsAsList"), "4, 2, 5, 1, 6\n");
    EXPECT_THAT(copied("copyTermsAsLatex"), testing::HasSubstr("tabular"));
    display(2);
    EXPECT_THAT(copied("copyTermsAsBFile"), testing::StartsWith("8 4\n9 7\n"));
    display(3);
    EXPECT_EQ(copied("copyTermsAsList"), "(4, 4, -1), (5, 5, -1), (6, 6, -1)\n");
}

TEST_F(TermsPanelTest, FollowsTheRuleInEveryDisplay)
{
    for (int index = 0; index < 5; ++index) {
        display(index);
        for (const Heap lastHeap : {0, 200'500}) {
            change([&](Inputs& inputs) { inputs.lastHeap = lastHeap; });
            QTest::keyClick(&grid, Qt::Key_End, Qt::ControlModifier);
            grid.grab();
        }
        EXPECT_EQ(document.selectedHeap(), 200'500) << index;
    }
}

TEST_F(TermsPanelTest, TheGridReachesTheLastOfABillionRows)
{
    struct Billion final : Series {
        Heap size() const override { return 1'000'000'001; }
        void read(Heap, std::span<Term> out) const override { std::ranges::fill(out, 0); }
    };
    panel.hide();
    grid.setSheet(makeWrappedSheet(std::make_shared<Billion>(), Quantity::Value, 1, 1));
    grid.reveal({1'000'000'000, 0});
    EXPECT_EQ(grid.verticalScrollBar()->value(), grid.verticalScrollBar()->maximum());
    EXPECT_TRUE(grid.viewport()->rect().contains(grid.cellRect({1'000'000'000, 0})));
}

} // namespace
} // namespace grundyscope
