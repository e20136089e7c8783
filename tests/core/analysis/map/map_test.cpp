#include "core/analysis/map/map_fill.h"
#include "core/analysis/map/map_raster.h"
#include "core/analysis/map/map_words.h"
#include "tests/support/brute_variants.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <algorithm>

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

TEST(Maps, ARowShowsWhatFollowsFromItsValues)
{
    using enum MapQuantity;
    for (const MapQuantity shown : {Relative, Zeros, Generation}) {
        MapGrid grid(planFor({.texts = {{"max", "n/k"}}}, {{'k', "2..6"}}, 80, shown));
        fillMap(grid);
        for (Heap k = 2; k <= 6; ++k) {
            const std::vector<Term> g = brute::normalValues(80, [k](Heap n, Heap take) { return take <= n / k; });
            for (Heap n = 0; n <= 80; ++n) {
                const CellNumber cell = grid.numberAt(n, k - 2);
                const double largest = std::max<Term>(1, *std::max_element(g.begin(), g.begin() + n + 1));
                const Heap generation = std::count(g.begin(), g.begin() + n, g[n]);
                if (shown == Relative)
                    ASSERT_DOUBLE_EQ(cell.real(), g[n] / largest) << n << ", " << k;
                else
                    ASSERT_EQ(cell.whole, shown == Zeros ? Heap{g[n] == 0} : generation) << n << ", " << k;
            }
        }
    }
}

TEST(Maps, WithNoLetterEachRowIsALastTake)
{
    MapGrid grid(planFor({.kind = "last", .texts = {{"max", "2*last"}}}, {}, 30, MapQuantity::Value));
    fillMap(grid);
    ASSERT_EQ(std::pair(grid.columns(), grid.rows()), (std::pair<Heap, Heap>(31, 30)));
    brute::LastTakeGame game{[](Heap, Heap last, Heap take) { return take <= 2 * last; }};
    for (Heap last = 1; last <= 30; ++last)
        for (Heap n = 0; n <= 30; ++n)
            ASSERT_EQ(grid.numberAt(n, last - 1).whole, game.value(n, last)) << n << ", " << last;
    EXPECT_EQ(nameOfCell(grid.plan(), 7, 2), "n = 7, last = 3");
}

TEST(Maps, ACellCountsUpToNAndTheCensusSpansItsBlock)
{
    for (const MapQuantity shown : {MapQuantity::Largest, MapQuantity::Losing}) {
        MapGrid grid(planFor({.texts = {{"min", "a"}, {"max", "n/b"}}}, {{'a', "1..5"}, {'b', "1..3"}}, 60, shown));
        fillMap(grid);
        std::vector<Heap> inBlock;
        for (Heap a = 1; a <= 5; ++a) {
            for (Heap b = 1; b <= 3; ++b) {
                const auto g = brute::normalValues(60, [&](Heap n, Heap take) { return take >= a && take <= n / b; });
                const Heap expected =
                    shown == MapQuantity::Largest ? Heap{std::ranges::max(g)} : std::ranges::count(g, 0U);
                EXPECT_EQ(grid.numberAt(a - 1, b - 1).whole, expected) << a << ", " << b;
                if (a >= 3 && b <= 2) inBlock.push_back(expected);
            }
        }
        const CellCensus census = censusOf(grid, {{2, 4}, {0, 1}});
        EXPECT_EQ(census.least, std::ranges::min(inBlock));
        EXPECT_EQ(census.most, std::ranges::max(inBlock));
    }
}

TEST(Maps, AWaitingRowBorrowsTheColorOfTheCoarserPassBelowIt)
{
    MapGrid grid(planFor({.texts = {{"max", "k"}}}, {{'k', "1..7"}}, 0, MapQuantity::Value));
    for (const Heap row : {0, 4}) {
        grid.rowToFill(row)[0] = {row / 4};
        grid.finishRule(row, CellState::Exact);
    }
    std::vector<std::uint32_t> pixels(70);
    paintCells(grid, MapWindow::showing({}, grid.allCells()), {0, 1, true, false}, {}, {pixels, 1});
    for (int y = 0; y < 70; ++y) EXPECT_EQ(pixels[69 - y] & 0xffffff, mapColorAt(y < 40 ? 0 : 1)) << y;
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

TEST(Maps, ACellSpellsItsPeriodInPrimeFactors)
{
    // With the takes 1 to m the values count from 0 to m, over and over.
    MapGrid grid(planFor({.texts = {{"max", "a + b"}}}, {{'a', "5,22"}, {'b', "1"}}, 3, MapQuantity::Period));
    EXPECT_EQ(contentOfCell(grid, 0, 0), "not computed yet");
    fillMap(grid);
    EXPECT_EQ(contentOfCell(grid, 0, 0), "period 7, proved");
    EXPECT_EQ(contentOfCell(grid, 1, 0), "period 24 = 2³ × 3, proved");
}

TEST(Maps, AStudyKeepsThePlanOfItsMap)
{
    const Study study{.inputs = {.rule = {.texts = {{"max", "n/k"}}, .parameters = {{'k', {}}}}}};
    const MapPlan plan = planFor(study.inputs.rule, {{'k', "3,5,8"}}, 77, MapQuantity::Zeros);
    EXPECT_NE(planMapOf(study), plan);
    EXPECT_EQ(planMapOf(studyWithMap(study, plan)), plan);
}

TEST(Maps, AZoomKeepsItsAnchorAndStaysOnTheAxis)
{
    const CellSpan span{20, 60};
    EXPECT_EQ(span.zoomed(0.5, 0.25, 100), (CellSpan{25, 45}));
    EXPECT_EQ(span.zoomed(10, 0.25, 100), (CellSpan{0, 100}));
    EXPECT_EQ(span.zoomed(0.001, 0.5, 100), (CellSpan{39, 41}));
    EXPECT_EQ(span.moved(70, 100), (CellSpan{60, 100}));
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
