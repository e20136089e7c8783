#include "core/games/octal/octal_computation.h"
#include "core/games/octal/octal_game.h"
#include "core/games/play/game_sum.h"
#include "core/sequence/series/stored_series.h"
#include "tests/support/brute_octal.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <future>
#include <limits>
#include <random>

namespace grundyscope {
namespace {

HeapGamePointer gameOfCode(const std::string& code)
{
    return octalGame(parseOctalCode(code));
}

TEST(OctalGame, ListsTheMovesOfTheDefinitionInOrder)
{
    for (const brute::Octal& rule : {brute::Octal{"077"},
                                     {"0137"},
                                     {"03303"},
                                     {"4", "", true},
                                     {"4", "3"},
                                     {"07", "2"},
                                     {"02", "1"},
                                     {"03", "12"},
                                     {"0", "67"}}) {
        const HeapGamePointer game = gameOfCode(rule.text());
        for (int heap = 0; heap <= 20; ++heap) {
            std::vector<Move> expected;
            rule.forEachMove(
                heap, [&](int smaller, int larger) { expected.push_back({0, heap - smaller - larger, smaller}); });
            EXPECT_EQ(firstMovesOf(game->optionsOf(heap, 1000), heap, 1000), expected) << rule.text() << " at " << heap;
        }
    }
    EXPECT_EQ(gameOfCode("4.(3)")->optionsOf(1'000'000'000'000, 10).runs.size(), 2);
}

TEST(OctalGame, LaskersFormulaAgreesWithTheDefinition)
{
    EXPECT_EQ(termsOf(*gameOfCode("4.3(33)")->values(500, {}).terms, {0, 500}), (brute::Octal{"4", "3"}.values(500)));
}

TEST(OctalGame, LaskersWinningMovesAreThoseOfTheDefinition)
{
    const brute::Octal rule{"4", "3"};
    const std::vector<Term> g = rule.values(70);
    for (int one = 0; one <= 70; ++one) {
        for (int other = 0; other <= 70; ++other) {
            std::vector<Move> expected;
            for (const std::size_t place : {0, 1}) {
                const int heap = place == 0 ? one : other;
                rule.forEachMove(heap, [&](int smaller, int larger) {
                    if ((g[smaller] ^ g[larger]) == g[one + other - heap])
                        expected.push_back({place, heap - smaller - larger, smaller});
                });
            }
            const GameSum sum({gameOfCode("4.(3)")}, {{one}, {other}}, false);
            const Advice advice = sum.advise(sum.start());
            ASSERT_EQ(std::vector<Move>(advice.winningMoves.begin(), advice.winningMoves.end()), expected)
                << one << " and " << other;
        }
    }
}

TEST(OctalGame, LaskersNimGoesAsFarAsItsValuesFit)
{
    constexpr Heap largest = std::numeric_limits<Heap>::max();
    const HeapGamePointer game = gameOfCode("4.(3)");
    const Theorems theorems = game->theory().theorems(game->values(9, {}).terms, {});
    EXPECT_EQ(theorems.valueOf(largest - 4), largest - 3);
    EXPECT_THAT(errorOf([&] { theorems.valueOf(largest); }), testing::HasSubstr("too large"));
    EXPECT_THAT(errorOf([&] { game->valuesForPlay({.largestHeap = largest}, {}); }), testing::HasSubstr("too large"));

    const GameSum sum({game}, {{largest - 1}, {largest / 2 - 1}}, false);
    const Advice advice = sum.advise(sum.start());
    ASSERT_FALSE(advice.winningMoves.empty());
    for (const Move move : advice.winningMoves) {
        Nimber nimSum = advice.heaps[1 - move.heap].value;
        for (const Heap left : move.leaves(advice.heaps[move.heap].size)) nimSum ^= theorems.valueOf(left);
        ASSERT_EQ(nimSum, 0);
    }
}

/// The period that the fewest heaps prove, of no more than `mostHeaps`.
std::optional<ProvedPeriod> earliestProofOf(const brute::Octal& rule, Heap mostHeaps)
{
    const HeapGamePointer game = gameOfCode(rule.text());
    std::optional<ProvedPeriod> period;
    for (Heap heaps = 0; heaps <= mostHeaps && !period; ++heaps) period = game->theory().provedPeriod(heaps, {});
    return period;
}

TEST(OctalGame, APeriodOfRepeatingDigitsHoldsFromTheFewestHeapsThatProveIt)
{
    constexpr int last = 130;
    std::mt19937 random(1956);
    const auto anyDigits = [&](std::size_t count) {
        std::string digits(count, '0');
        for (char& digit : digits) digit = static_cast<char>('0' + random() % 8);
        return digits;
    };
    // Guy and Smith's own bound would prove a false period for the first.
    std::vector<brute::Octal> rules{{"0", "161"}};
    for (int round = 0; round < 600; ++round)
        rules.push_back({(round % 7 == 0 ? "4" : "0") + anyDigits(round % 3), anyDigits(1 + round % 4)});

    int proofs = 0;
    for (const brute::Octal& rule : rules) {
        const std::optional<ProvedPeriod> period = earliestProofOf(rule, 50);
        if (!period) continue;
        ++proofs;
        const std::vector<Term> g = rule.values(last);
        for (Heap n = 0; n <= last; ++n) ASSERT_EQ(period->valueOf(n), g[n]) << rule.text() << " at " << n;
    }
    EXPECT_GT(proofs, 50);
}

TEST(OctalGame, APeriodGivesHugeHeaps)
{
    const std::vector<Term> kayles = brute::Octal{"077"}.values(200);
    const HeapGamePointer game = gameOfCode("0.77");
    EXPECT_EQ(game->values(1'000'000'000, {}).terms->at(1'000'000'000), kayles[120 + 1'000'000'000 % 12]);

    constexpr Heap huge = 1'000'000'000'000'000'000;
    EXPECT_EQ(game->valuesForPlay({.largestHeap = huge}, {}).normal->valueOf(huge, {}), kayles[120 + huge % 12]);
    EXPECT_THAT(errorOf([] { gameOfCode("grundy")->valuesForPlay({.largestHeap = huge}, {}); }),
                testing::HasSubstr("needs a proved period"));
}

TEST(OctalGame, GamesOfOneCodeShareWhatIsComputed)
{
    const HeapGamePointer first = gameOfCode("0.6");
    first->values(500, {});
    const HeapGamePointer second = gameOfCode("0.60");
    EXPECT_EQ(OctalComputation::sharedFor(parseOctalCode("0.6"))->snapshot().computed->size(), 501);
    EXPECT_EQ(second->values(100, {}).terms->size(), 101);
}

TEST(OctalGame, ALongSearchHoldsUpNoShortQuestion)
{
    const HeapGamePointer game = gameOfCode("0.007");
    std::stop_source stop;
    std::promise<void> begun;
    std::once_flag once;
    const Progress progress(stop.get_token(), [&](double) { std::call_once(once, [&] { begun.set_value(); }); });
    auto search = std::async(std::launch::async, [&] { game->theory().provedPeriod(1'000'000'000, progress); });
    begun.get_future().wait();

    EXPECT_EQ(termsOf(*game->values(700, {}).terms, {0, 700}), brute::Octal{"0007"}.values(700));
    stop.request_stop();
    EXPECT_THROW(search.get(), Cancelled);
    EXPECT_GT(OctalComputation::sharedFor(parseOctalCode("0.007"))->snapshot().computed->size(), 700);
}

} // namespace
} // namespace grundyscope
