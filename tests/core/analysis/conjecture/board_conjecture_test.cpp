#include "core/analysis/conjecture/board_conjecture.h"
#include "core/analysis/conjecture/calculated.h"
#include "core/analysis/findings/board_findings.h"
#include "tests/support/brute_board.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <numbers>

namespace grundyscope {
namespace {

using testing::DoubleNear, testing::ElementsAre, testing::HasSubstr;

ResultsPointer pairOf(const std::string& moves, Heap last)
{
    return computeResults({.kind = movesKind, .texts = {{"moves", moves}}}, last, {});
}

const std::string queenMoves = "(x-t, y); (x, y-t); (x-t, y-t)";

TEST(BoardConjecture, JudgesEachPositionAsBruteForceDoes)
{
    constexpr int last = 40;
    const brute::PairValues g = brute::pairValues(
        [](int x, int y, const std::function<void(int, int)>& leave) {
            for (int t = 1; t <= x + y; ++t)
                for (const auto& [a, b] : {std::pair(t, 0), {0, t}, {t, t}}) leave(x - a, y - b);
        },
        last);
    const ConjectureVerdict verdict =
        testConjecture({"g(x + 2, y - 1) > g(y, x) for x != 3"}, {pairOf(queenMoves, last)});
    std::optional<BoardCell> least;
    Heap failures = 0, tested = 0;
    for (const auto& [pair, value] : g) {
        const auto [x, y] = pair;
        const bool isSkipped = x == 3 || !g.contains({x + 2, y - 1});
        const bool fails = !isSkipped && g.at({x + 2, y - 1}) <= g.at({y, x});
        ASSERT_EQ(verdict.cells->valueOf({x, y}), isSkipped ? CellSkipped : fails ? CellFails : CellHolds);
        tested += !isSkipped && !least ? 1 : 0;
        failures += fails ? 1 : 0;
        if (fails && !least) least = {x, y};
    }
    EXPECT_EQ(verdict.failingCell, least);
    EXPECT_EQ(verdict.failureCount, failures);
    EXPECT_EQ(verdict.tested, tested);
    EXPECT_EQ(verdict.certainty, Certainty::Proved);
}

TEST(BoardConjecture, OneThatHoldsIsOnlyObserved)
{
    const Scope scope(computeResults({.texts = {{"max", "n/3"}}, .isDoubled = true}, 30, {}));
    const ConjectureVerdict verdict = testConjecture({"g(x, y) = xor(g(x), g(y))"}, scope);
    EXPECT_EQ(describe(verdict), "It holds for all 961 positions tested. That is observed, not proved.");
    EXPECT_EQ(calculate({"g(n + 4, n)"}, scope)->indices(), (HeapRange{0, 26}));
}

TEST(BoardConjecture, NamesItsFaults)
{
    const auto faultOf = [scope = std::make_shared<Scope>(pairOf(queenMoves, 9))](const char* text) {
        return errorOf([&] { testConjecture({text}, *scope); });
    };
    EXPECT_THAT(faultOf("g(x, n) > 0"), HasSubstr("not both"));
    EXPECT_THAT(faultOf("g(x, y/2) >= 0"), HasSubstr("at (0, 1)"));
    EXPECT_THAT(faultOf("g(x + 4096, y) >= 0"), HasSubstr("no position tests it"));
    EXPECT_THAT(faultOf("g(x, y) + 1"), HasSubstr("not a condition"));
    EXPECT_THAT(errorOf([] { testConjecture({"g(n, 1) > 0"}, {computeResults({}, 9, {})}); }), HasSubstr("two heaps"));
}

TEST(BoardFindings, GiveTheSlopesOnlyWhereThereAreSome)
{
    using std::numbers::phi;
    const BoardFindings wythoff = findStructure(*pairOf(queenMoves, 200)->board());
    EXPECT_THAT(wythoff.slopes, ElementsAre(DoubleNear(1 / phi, 0.002), DoubleNear(phi, 0.002)));
    EXPECT_FALSE(wythoff.asymmetricAt);
    EXPECT_EQ(wythoff.notNimAt, (BoardCell{1, 1}));

    const BoardFindings nim = findStructure(*pairOf("(x-t, y); (x, y-t)", 60)->board());
    EXPECT_THAT(nim.slopes, ElementsAre(DoubleNear(1, 1e-9)));
    EXPECT_FALSE(nim.notNimAt);

    const BoardFindings euclid = findStructure(*pairOf("(x-t*y, y) if y > 0; (x, y-t*x) if x > 0", 100)->board());
    EXPECT_TRUE(euclid.slopes.empty());
    EXPECT_THAT(euclid.sector.value(), ElementsAre(DoubleNear(1 / phi, 0.001), DoubleNear(phi, 0.001)));

    // Nakamura and Miyadera: for k = 4 it is x xor y on the whole bar, where y ≤ x/4.
    const BoardFindings bar = findStructure(*pairOf("(x, y-t); (x-t, min(y, floor((x-t)/4)))", 100)->board());
    EXPECT_THAT(bar.nimBelowSlope, testing::AllOf(testing::Gt(0.25), testing::Lt(0.3)));

    const BoardFindings scattered = findStructure(*pairOf("(x-1, y); (x, y-2)", 100)->board());
    EXPECT_TRUE(scattered.slopes.empty() && !scattered.sector);
    EXPECT_EQ(scattered.asymmetricAt, (BoardCell{0, 1}));
}

} // namespace
} // namespace grundyscope
