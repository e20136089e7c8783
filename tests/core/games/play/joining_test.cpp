#include "core/games/families.h"
#include "core/games/play/computer_player.h"
#include "core/games/play/game_sum.h"
#include "tests/support/brute_variants.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

/// A row of heaps, by the definition.
struct BruteRow {
    brute::Allows allows;
    bool isSerial = false;
    bool isMisere = false;
    std::map<std::pair<std::vector<Heap>, bool>, bool> known{};

    std::vector<Move> movesOf(const std::vector<Heap>& heaps) const
    {
        std::vector<Move> moves;
        for (std::size_t place = 0; place < heaps.size() && (!isSerial || moves.empty()); ++place)
            for (Heap take = 1; take <= heaps[place]; ++take)
                if (allows(heaps[place], take)) moves.push_back({place, take});
        return moves;
    }

    bool winsBy(std::vector<Heap> heaps, const Move& move, bool hasPass)
    {
        heaps[move.heap] -= move.take;
        return !moverWins(heaps, hasPass);
    }

    bool moverWins(const std::vector<Heap>& heaps, bool hasPass)
    {
        if (const auto found = known.find({heaps, hasPass}); found != known.end()) return found->second;
        const std::vector<Move> moves = movesOf(heaps);
        bool wins = moves.empty() ? isMisere : hasPass && !moverWins(heaps, false);
        for (const Move& move : moves) wins = wins || winsBy(heaps, move, hasPass);
        return known[{heaps, hasPass}] = wins;
    }
};

TEST(Joining, ASharedPassAndSerialNimAgreeWithBruteForce)
{
    const std::vector<std::pair<RuleInput, brute::Allows>> rules{
        {{}, [](Heap, Heap) { return true; }},
        {{.texts = {{"max", "ceil(n/2)"}}}, [](Heap n, Heap t) { return 2 * t <= n + 1; }},
        {{.texts = {{"min", "2"}, {"max", "n^2 % 7"}}}, [](Heap n, Heap t) { return t >= 2 && t <= n * n % 7; }},
        {{.kind = "takes", .texts = {{"takes", "2, 5"}}}, [](Heap, Heap t) { return t == 2 || t == 5; }}};
    std::mt19937 random(1905);
    for (int round = 0; round < 360; ++round) {
        const auto& [rule, allows] = rules[round % rules.size()];
        const bool hasPass = round % 3 == 0;
        BruteRow row{allows, !hasPass, round % 3 == 2};
        std::vector<Heap> sizes(1 + random() % 3);
        std::vector<GameHeap> heaps;
        heaps.reserve(sizes.size());
        for (Heap& size : sizes) heaps.push_back({size = Heap(random() % 10)});
        SCOPED_TRACE(describe(rule) + ", round " + std::to_string(round));

        const GameSum game({makeGame({rule})}, heaps, row.isMisere, {}, limits::lastHeap,
                           hasPass ? Joining::OnePass : Joining::Serial);
        const Advice advice = game.adviseAfter({});
        ASSERT_EQ(advice.winner, row.moverWins(sizes, hasPass) ? Winner::First : Winner::Second);
        std::vector<Move> winning = row.movesOf(sizes);
        ASSERT_EQ(advice.passWins, hasPass && !winning.empty() && !row.moverWins(sizes, false));
        for (std::size_t place = 0; place < sizes.size(); ++place)
            ASSERT_EQ(advice.allows({place, 2}), std::ranges::count(winning, Move{place, 2}) > 0);
        std::erase_if(winning, [&](const Move& move) { return !row.winsBy(sizes, move, hasPass); });
        ASSERT_EQ(std::vector<Move>(advice.winningMoves.begin(), advice.winningMoves.end()), winning);
        if (advice.winner == Winner::First && !advice.isOver()) {
            ASSERT_EQ(game.adviseAfter(std::vector{bestMove(advice)}).winner, Winner::Second);
        }
    }
}

TEST(Joining, RefusesWhatItCannotPlay)
{
    const auto faultOf = [](const RuleInput& rule, bool misere, Joining joining) {
        return errorOf([&] { GameSum({makeGame({rule})}, {{5}}, misere, {}, limits::lastHeap, joining); });
    };
    EXPECT_THAT(faultOf({}, true, Joining::OnePass), testing::HasSubstr("misère"));
    EXPECT_THAT(faultOf({.kind = "octal"}, false, Joining::Serial), testing::HasSubstr("splits"));
}

} // namespace
} // namespace grundyscope
