#include "tests/ui/panels/open_panel.h"
#include "ui/files/built_in.h"
#include "ui/panels/terms/array_panel.h"
#include "ui/panels/terms/number_grid.h"

#include <gtest/gtest.h>

namespace grundyscope {
namespace {

class ArrayPanelTest : public OpenPanel<ArrayPanel> {
protected:
    ArrayPanelTest() : OpenPanel({700, 600}, findPreset(builtInPresets(), "wythoff").study()) {}

    std::vector<Heap> startOfRow(Heap row) const
    {
        std::vector<Heap> numbers;
        for (Heap column = 0; column < 5; ++column)
            if (const auto cell = grid.sheet()->cellAt({row, column})) numbers.push_back(cell->number);
        return numbers;
    }

    NumberGrid& grid = part<NumberGrid>();
};

TEST_F(ArrayPanelTest, ShowsTheWythoffArrayForItsPresetOnly)
{
    EXPECT_EQ(startOfRow(0), (std::vector<Heap>{1, 2, 3, 5, 8}));
    EXPECT_EQ(startOfRow(1), (std::vector<Heap>{4, 7, 11, 18, 29}));
    EXPECT_EQ(startOfRow(2), (std::vector<Heap>{6, 10, 16, 26, 42}));

    document.choosePreset(findPreset(builtInPresets(), "max-half"));
    settle(document.jobs());
    EXPECT_EQ(startOfRow(0), (std::vector<Heap>{0, 1, 3, 7, 15}));
    EXPECT_EQ(grid.sheet()->rows, 501);
    EXPECT_EQ(grid.sheet()->columns, 10);
}

TEST_F(ArrayPanelTest, AClickSelectsTheHeapAndKeysMoveOn)
{
    QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.cellRect({1, 2}).center());
    EXPECT_EQ(document.selectedHeap(), 10);
    QTest::keyClick(&grid, Qt::Key_Down);
    EXPECT_EQ(document.selectedHeap(), 15);
}

TEST_F(ArrayPanelTest, FindsASelectedHeapFarOffThePage)
{
    change([](Inputs& inputs) { inputs = {.rule = {.texts = {{"max", "999"}}}, .lastHeap = 1'200'000}; });
    EXPECT_EQ(grid.sheet()->columns, 1201);

    document.selectHeap(1'100'700);
    settle(document.jobs());
    EXPECT_TRUE(grid.visibleRows().contains(700) && grid.visibleColumns().contains(1100));
    EXPECT_EQ(grid.sheet()->cellAt({700, 1100}).value().heap, 1'100'700);
}

} // namespace
} // namespace grundyscope
