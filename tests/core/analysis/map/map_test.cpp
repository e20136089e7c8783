#include "core/analysis/map/map_fill.h"
#include "core/analysis/map/map_raster.h"
#include "tests/support/brute_variants.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

MapPlan planFor(const RuleInput& rule, const std::vector<SweptLetter>& letters, Heap lastHeap, MapQuantity shown)
{
    return planMap({rule, parseSweep(letters, mostMapCellsASide), lastHeap}, shown);
}

TEST(Maps, ARowHasTheValuesOfItsRule)
{
    MapGrid grid(planFor({.texts = {{"max", "xor(n, k)"}}}, {{'k', "0..20"}}, 50, MapQuantity::Value));
    fillMap(grid);
    for (Heap k = 0; k <= 20; ++k) {
        const std::vector<Term> g = brute::normalValues(50, [k](Heap n, Heap take) { return take <= (n ^ k); });
        for (Heap n = 0; n <= 50; ++n) ASSERT_EQ(grid.numberAt(n, k).whole, g[n]) << n << ", " << k;
    }
}

/// The least period of the second half of `g`, and the first heap from which it holds.
std::pair<Heap, Heap> periodByTrial(const std::vector<Term>& g)
{
    for (Heap length = 1;; ++length) {
        Heap start = std::ssize(g) - length;
        while (start > 0 && g[start - 1] == g[start - 1 + length]) --start;
        if (start < std::ssize(g) / 2) return {length, start};
    }
}

TEST(Maps, ACellHasThePeriodOfItsRuleWhateverNIs)
{
    const RuleInput takes{.kind = "takes", .texts = {{"takes", "a, b, 9"}}};
    for (const RuleInput& rule : {RuleInput{.texts = {{"max", "cycle(a, b)"}}}, takes}) {
        MapGrid lengths(planFor(rule, {{'a', "1..6"}, {'b', "2..8"}}, 3, MapQuantity::Period));
        MapGrid starts(planFor(rule, {{'a', "1..6"}, {'b', "2..8"}}, 3, MapQuantity::Start));
        fillMap(lengths);
        fillMap(starts);
        for (Heap a = 1; a <= 6; ++a) {
            for (Heap b = 2; b <= 8; ++b) {
                const auto allows = [&](Heap n, Heap t) {
                    return rule == takes ? t == a || t == b || t == 9 : t <= (n % 2 == 0 ? a : b);
                };
                EXPECT_EQ(lengths.stateAt(a - 1, b - 2), CellState::Exact);
                EXPECT_EQ(std::pair(lengths.numberAt(a - 1, b - 2).whole, starts.numberAt(a - 1, b - 2).whole),
                          periodByTrial(brute::normalValues(400, allows)))
                    << a << ", " << b;
            }
        }
    }
}

TEST(Maps, TellFailingRefutedAndMerelyObservedCellsApart)
{
    MapGrid grid(planFor({.texts = {{"max", "b == 1 ? n/a : min(n, 3 + (n == 10^7))"}}}, {{'a', "0,2"}, {'b', "1,2"}},
                         200, MapQuantity::Period));
    EXPECT_EQ(fillMap(grid).failures, 1U);
    EXPECT_EQ(grid.stateAt(0, 0), CellState::Failed);
    EXPECT_THAT(grid.stateAt(1, 0), testing::AnyOf(CellState::RuledOut, CellState::NotFound));
    EXPECT_EQ(grid.stateAt(1, 1), CellState::Observed);
    EXPECT_THAT(errorOf([] { planFor({.texts = {{"max", "n/k"}}}, {{'k', "1..2"}}, 4096, MapQuantity::Value); }),
                testing::HasSubstr("4,096"));
}

TEST(Maps, CellsSmallerThanPixelsMakeNoFalsePattern)
{
    // The values alternate, so 1,000 of them on 333 pixels would show beats if they were sampled.
    MapGrid grid(planFor({.texts = {{"max", "k"}}}, {{'k', "1..1"}}, 999, MapQuantity::Value));
    fillMap(grid);
    std::vector<std::uint32_t> pixels(333);
    paintCells(grid, MapWindow::showing({}, grid.allCells()), {0, 1, true, false}, {}, {pixels, 333});
    std::vector<int> greens;
    for (const std::uint32_t pixel : std::span(pixels).subspan(2, 329))
        greens.push_back(static_cast<int>(pixel >> 8 & 255));
    const int fullContrast = static_cast<int>(mapColorAt(1) >> 8 & 255) - static_cast<int>(mapColorAt(0) >> 8 & 255);
    EXPECT_LT(std::ranges::max(greens) - std::ranges::min(greens), fullContrast / 8);
}

} // namespace
} // namespace grundyscope
