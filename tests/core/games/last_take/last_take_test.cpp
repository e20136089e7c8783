#include "core/games/families.h"
#include "core/games/play/game_sum.h"
#include "tests/support/brute_variants.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <random>

namespace grundyscope {
namespace {

using testing::HasSubstr;

struct LastTakeSample {
    RuleInput rule;
    brute::LastTakeGame game;
};

/// `allows` is for the moves after the first, which takes 1 to n − `leftByOpening`.
LastTakeSample sampleOf(const std::string& min, const std::string& max, const std::string& takes, Heap leftByOpening,
                        const std::function<bool(Heap n, Heap last, Heap take)>& allows)
{
    return {
        {.kind = "last",
         .texts = {{"min", min}, {"max", max}, {"takes", takes}, {"opening", "n-" + std::to_string(leftByOpening)}}},
        {[=](Heap n, Heap last, Heap take) { return last == 0 ? take <= n - leftByOpening : allows(n, last, take); }}};
}

std::vector<LastTakeSample> lastTakeSamples()
{
    std::vector<LastTakeSample> samples{
        sampleOf("1", "2*last", "1..n", 1, [](Heap, Heap last, Heap t) { return t <= 2 * last; }),
        sampleOf("last", "n", "1..n", 2, [](Heap, Heap last, Heap t) { return t >= last; }),
        sampleOf("last/2", "(n*last) % 11", "1..n", 0,
                 [](Heap n, Heap last, Heap t) { return 2 * t >= last && t <= n * last % 11; }),
        sampleOf("1", "n", "t != last", 0, [](Heap, Heap last, Heap t) { return t != last; }),
        sampleOf("1", "n", "last-1, last+1, n/2", 1,
                 [](Heap n, Heap last, Heap t) { return std::abs(t - last) == 1 || 2 * t == n; }),
        sampleOf("1", "last+2", "n % t == 0", 1, [](Heap n, Heap last, Heap t) { return t <= last + 2 && n % t == 0; }),
        sampleOf("1", "3*last", "t % 3 != 0", 1,
                 [](Heap n, Heap last, Heap t) { return t % 3 != 0 && t <= (n == 9 ? 1 : 3 * last); })};
    samples.back().rule.edits = Edits().with({{Bound::Max, 9, 1}});
    return samples;
}

TEST(LastTake, EveryValueAgreesWithTheDefinition)
{
    constexpr Heap lastHeap = 36;
    for (auto& [rule, game] : lastTakeSamples()) {
        const GameValues values = makeGame({rule})->values(lastHeap, {});
        for (Heap n = 0; n <= lastHeap; ++n) {
            ASSERT_EQ(values.terms->at(n), game.value(n, 0)) << describe(rule) << ", heap " << n;
            for (Heap last = 1; last <= lastHeap; ++last)
                ASSERT_EQ(values.afterTake(n, last), game.value(n, last)) << describe(rule) << ", " << n << "@" << last;
        }
    }
}

TEST(LastTake, TheWinningMovesAreThoseOfTheDefinition)
{
    std::mt19937 random(20);
    for (auto& [rule, game] : lastTakeSamples()) {
        for (int round = 0; round < 12; ++round) {
            const bool misere = round % 2 == 1;
            const auto anyHeap = [&] {
                return GameHeap{Heap(random() % 11), 0, Heap(random() % 3 == 0 ? 0 : random() % 14)};
            };
            const std::vector heaps{anyHeap(), anyHeap()};
            std::vector<Move> expected;
            for (std::size_t place = 0; place < 2; ++place) {
                const GameHeap &own = heaps[place], &other = heaps[1 - place];
                for (Heap take = 1; take <= own.size; ++take) {
                    const bool wins = misere
                                          ? !game.moverWinsMisere({{own.size - take, take}, {other.size, other.state}})
                                          : game.value(own.size - take, take) == game.value(other.size, other.state);
                    if (wins && game.allows(own.size, own.state, take)) expected.push_back({place, take});
                }
            }
            const Advice advice = GameSum({makeGame({rule})}, heaps, misere).advise(heaps);
            EXPECT_EQ(std::vector<Move>(advice.winningMoves.begin(), advice.winningMoves.end()), expected)
                << describe(rule);
        }
    }
}

TEST(LastTake, FibonacciNimHasItsPublishedValues)
{
    const HeapGamePointer game = makeGame({{.kind = "last", .texts = {{"max", "2last"}}}});
    const SeriesPointer g = game->values(1000, {}).terms;
    EXPECT_EQ(g->at(1000), 22); // Larsson and Rubinstein-Salzedo, arXiv 1410.0332.
    const std::set<Heap> fibonacci{0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987};
    for (Heap n = 0; n <= 1000; ++n) ASSERT_EQ(g->at(n) == 0, fibonacci.contains(n)) << n;

    EXPECT_THAT(game->theory().strategyFor(20),
                testing::AllOf(HasSubstr("20 = 13 + 5 + 2"), HasSubstr("smallest part, 2, wins")));
    EXPECT_THAT(game->offers().states->inState(1)->theory().strategyFor(18), HasSubstr("every move loses"));
    EXPECT_EQ(game->theory().theorems(g, {}).statements.size(), 1U);
}

TEST(LastTake, ItsKinGetNoTheoremOfFibonacciNim)
{
    for (auto& [rule, unused] : lastTakeSamples())
        EXPECT_EQ(makeGame({rule})->theory().strategyFor(20).empty(), rule.formula(Bound::Max) != "2*last")
            << describe(rule);
    const HeapGamePointer game = makeGame({{.kind = "last", .texts = {{"max", "2*last"}, {"opening", "n"}}}});
    EXPECT_TRUE(game->theory().theorems(game->values(30, {}).terms, {}).statements.empty());
}

TEST(LastTake, FaultsNameTheirField)
{
    const auto faultOf = [](const RuleInput& rule, Heap lastHeap) {
        return errorOf([&] { makeGame({rule, lastHeap})->values(lastHeap, {}); });
    };
    EXPECT_THAT(faultOf({.kind = "last", .texts = {{"max", "n/(last-3)"}, {"opening", "n"}}}, 9),
                testing::AllOf(HasSubstr("max, column"), HasSubstr("last = 3")));
    EXPECT_THAT(faultOf({.kind = "last", .texts = {{"opening", "n/(n-4)"}}}, 9), testing::StartsWith("opening"));
    EXPECT_THAT(faultOf({.kind = "last", .texts = {{"opening", "last"}}}, 9), HasSubstr("no last take"));
    EXPECT_THAT(faultOf({.kind = "last"}, 20'001), HasSubstr("20,000"));
    EXPECT_THAT(faultOf({.kind = "last", .variant = Variant::Pass}, 9), HasSubstr("--pass"));
}

} // namespace
} // namespace grundyscope
