#include "core/games/families.h"
#include "core/games/last_take/last_take_table.h"
#include "core/games/play/game_sum.h"
#include "tests/support/brute_variants.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;

using AllowsAfter = std::function<bool(Heap n, Heap last, Heap take)>;
using AllowsFirst = std::function<bool(Heap n, Heap take)>;

void expectOpening(const Texts& texts, const std::string& shown, const AllowsFirst& first, const AllowsAfter& later)
{
    constexpr Heap lastHeap = 90;
    const RuleInput rule{.kind = "last", .texts = texts};
    SCOPED_TRACE(describe(rule));
    EXPECT_THAT(describe(rule), testing::EndsWith("opening = " + shown));
    brute::LastTakeGame expected{
        [&](Heap n, Heap last, Heap t) { return last == 0 ? first(n, t) : later(n, last, t); }};
    const HeapGamePointer game = makeGame({rule});
    const SeriesPointer g = game->values(lastHeap, {}).terms;
    for (Heap n = 0; n <= lastHeap; ++n) {
        ASSERT_EQ(g->at(n), expected.value(n, 0)) << n;
        for (Heap take = 1; take <= n; ++take) ASSERT_EQ(game->allows({.take = take}, n), first(n, take)) << n;
    }
}

TEST(Opening, FollowsTheRuleWithAnInfiniteLastTake)
{
    const auto upToThree = [](Heap, Heap t) { return t <= 3; };
    expectOpening({{"takes", "1,2,3 except last"}}, "1..3", upToThree,
                  [](Heap, Heap last, Heap t) { return t <= 3 && t != last; });
    expectOpening({{"max", "min(3, 2*last)"}}, "1..3", upToThree,
                  [](Heap, Heap last, Heap t) { return t <= 3 && t <= 2 * last; });
    expectOpening(
        {{"takes", "t != last"}}, "1..n", [](Heap, Heap) { return true; },
        [](Heap, Heap last, Heap t) { return t != last; });
    expectOpening(
        {{"takes", "last, 5"}}, "{5}", [](Heap, Heap t) { return t == 5; },
        [](Heap, Heap last, Heap t) { return t == last || t == 5; });
    expectOpening(
        {{"max", "min(n/2, last+1)"}}, "the rule with last = inf", [](Heap n, Heap t) { return 2 * t <= n; },
        [](Heap n, Heap last, Heap t) { return 2 * t <= n && t <= last + 1; });
    expectOpening(
        {{"max", "min(50000, 2*last)"}}, "1..50000", [](Heap, Heap) { return true; },
        [](Heap, Heap last, Heap t) { return t <= 2 * last; });
}

TEST(Opening, SparesTheWholeHeapInEverySpellingOfFibonacciNim)
{
    for (const Texts& texts : std::vector<Texts>{{{"max", "2*last"}},
                                                 {{"max", "min(n, 2*last)"}},
                                                 {{"takes", "t <= 2*last"}},
                                                 {{"takes", "1..2last"}},
                                                 {{"takes", "min(2*last, n) >= t"}}}) {
        expectOpening(
            texts, "n-1", [](Heap n, Heap t) { return t < n; }, [](Heap, Heap last, Heap t) { return t <= 2 * last; });
        EXPECT_THAT(makeGame({{.kind = "last", .texts = texts}})->theory().strategyFor(20), HasSubstr("13 + 5 + 2"));
    }
}

TEST(Opening, IsAFormulaOrASet)
{
    const auto later = [](Heap, Heap last, Heap t) { return t >= last && t <= last + 2; };
    const auto opened = [](const std::string& opening) {
        return Texts{{"min", "last"}, {"max", "last+2"}, {"opening", opening}};
    };
    expectOpening(opened("3"), "3", [](Heap, Heap t) { return t <= 3; }, later);
    expectOpening(opened("{3}"), "{3}", [](Heap, Heap t) { return t == 3; }, later);
    expectOpening(opened("2, n/2"), "2, n/2", [](Heap n, Heap t) { return t == 2 || 2 * t == n; }, later);
    expectOpening(opened("t % 2 = 1"), "t % 2 = 1", [](Heap, Heap t) { return t % 2 == 1; }, later);
}

TEST(Opening, ADashIsNoRange)
{
    EXPECT_THAT(errorOf([] { makeGame({{.kind = "last", .texts = {{"max", "2*last"}, {"opening", "1-3"}}}}); }),
                testing::AllOf(testing::StartsWith("opening, column 1"), HasSubstr("write 1..3")));
}

TEST(Opening, IsAskedForWhereTheRuleSaysNothingOfIt)
{
    for (const Texts& texts : std::vector<Texts>{{{"min", "last"}, {"max", "last+2"}},
                                                 {{"takes", "last-1, last+1"}},
                                                 {{"max", "last % 3 + 1"}},
                                                 {{"takes", "gcd(t, last) = 1"}}})
        EXPECT_THAT(errorOf([&] { makeGame({{.kind = "last", .texts = texts}})->values(30, {}); }),
                    testing::AllOf(testing::StartsWith("opening"), HasSubstr("give an opening")));
    EXPECT_THAT(errorOf([] { makeGame({{.kind = "last", .texts = {{"max", "k*last"}}}}); }),
                HasSubstr("max, column 1: the parameter k"));
}

TEST(Opening, IsNotNeededInMidGame)
{
    brute::LastTakeGame expected{[](Heap, Heap last, Heap t) { return t >= last && t <= last + 2; }};
    const HeapGamePointer game = makeGame({{.kind = "last", .texts = {{"min", "last"}, {"max", "last+2"}}}});
    const std::vector<GameHeap> heaps{{30, 0, 3}};
    EXPECT_EQ(GameSum({game}, heaps, false).advise(heaps).heaps[0].value, expected.value(30, 3));
}

TEST(FewTakes, NeedOnlyAFewLastTakesWhateverNIs)
{
    brute::LastTakeGame expected{[](Heap, Heap last, Heap t) { return t <= 4 && (last == 0 || t % 2 != last % 2); }};
    const RuleInput rule{.kind = "last", .texts = {{"takes", "t <= 4 and t % 2 != last % 2"}, {"opening", "4"}}};
    const HeapGamePointer game = makeGame({rule});
    const GameValues values = game->values(3000, {});
    EXPECT_LE(lastTakeValues(LastTakeRule(rule, "4", {}), 3000, 0, {}).byLastTake->largestLastTake(), 8);
    for (Heap n = 0; n <= 3000; ++n) ASSERT_EQ(values.terms->at(n), expected.value(n, 0)) << n;
    EXPECT_EQ(game->offers().states->inState(41)->values(50, {}).afterTake(50, 41), expected.value(50, 41));
}

TEST(FewTakes, APositionMayStartAfterALargerTake)
{
    brute::LastTakeGame expected{[](Heap, Heap last, Heap t) { return t == 1 || t == last; }};
    const HeapGamePointer game = makeGame({{.kind = "last", .texts = {{"takes", "1, last"}}}});
    for (Heap size = 60; size < 70; ++size) {
        const std::vector<GameHeap> heaps{{size, 0, 12}};
        EXPECT_EQ(GameSum({game}, heaps, false).advise(heaps).heaps[0].value, expected.value(size, 12)) << size;
    }
}

} // namespace
} // namespace grundyscope
