#include "core/games/octal/octal_computation.h"
#include "core/games/octal/octal_game.h"
#include "core/sequence/series/stored_series.h"
#include "tests/support/brute_octal.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <future>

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
