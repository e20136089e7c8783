#include "core/games/bounded/bounded_game.h"
#include "core/games/bounded/huge_heaps/misere_values.h"
#include "core/games/play/computer_player.h"
#include "core/games/play/game_sum.h"
#include "tests/core/games/play/sample_games.h"
#include "tests/core/games/play/sample_rules.h"
#include "tests/core/rules/formula_rule.h"
#include "tests/support/brute_force.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

/// The game tree straight from the rules of play, with no values.
class GameTree {
public:
    GameTree(std::vector<SampleRule> ruleOfHeap, bool misere) : rules_(std::move(ruleOfHeap)), misere_(misere) {}

    std::vector<Move> winningMoves(std::vector<Heap> sizes)
    {
        std::vector<Move> moves;
        for (std::size_t heap = 0; heap < sizes.size(); ++heap) {
            const Heap size = sizes[heap];
            for (Heap take = rules_[heap].leastTake(size); take <= rules_[heap].mostTake(size); ++take) {
                sizes[heap] = size - take;
                if (!moverWins(sizes)) moves.push_back({heap, take});
            }
            sizes[heap] = size;
        }
        return moves;
    }

    bool moverWins(const std::vector<Heap>& sizes)
    {
        Heap key = 0;
        bool hasMove = false;
        for (const Heap size : sizes) key = key * 32768 + size;
        if (const auto known = memo_.find(key); known != memo_.end()) return known->second;
        for (std::size_t heap = 0; heap < sizes.size(); ++heap)
            hasMove = hasMove || rules_[heap].leastTake(sizes[heap]) <= rules_[heap].mostTake(sizes[heap]);
        const bool wins = hasMove ? !winningMoves(sizes).empty() : misere_;
        return memo_[key] = wins;
    }

private:
    std::vector<SampleRule> rules_;
    bool misere_;
    std::map<Heap, bool> memo_;
};

std::vector<Heap> startingSizes(const GameSum& game)
{
    std::vector<Heap> sizes(game.start().size());
    std::ranges::transform(game.start(), sizes.begin(), &GameHeap::size);
    return sizes;
}

/// The advice once the game's heaps have come down to `sizes`.
Advice adviseOn(const GameSum& game, const std::vector<Heap>& sizes)
{
    std::vector<GameHeap> heaps = game.start();
    for (std::size_t place = 0; place < heaps.size(); ++place) heaps[place].size = sizes[place];
    return game.advise(heaps);
}

struct SampleGame {
    GameSum game;
    GameTree tree;
    std::string text;
};

SampleGame sampleGame(RuleSampler& sampler, bool misere)
{
    const std::array samples{sampler.any(8), sampler.any(8)};
    const Heap count = sampler.between(1, 4);
    const Heap lastRule = sampler.between(0, 1);
    std::vector<GameHeap> heaps;
    std::vector<SampleRule> ruleOfHeap;
    std::string text = misere ? "misère" : "normal";
    for (Heap index = 0; index < count; ++index) {
        heaps.push_back({sampler.between(0, 28 / count), static_cast<std::size_t>(sampler.between(0, lastRule))});
        ruleOfHeap.push_back(samples[heaps.back().game]);
        text += fmt::format("; {} under {}", heaps.back().size, ruleOfHeap.back().text());
    }
    return {GameSum({boundedGame(samples[0].rule()), boundedGame(samples[1].rule())}, heaps, misere),
            GameTree(ruleOfHeap, misere), text};
}

std::vector<Move> movesOf(const Advice& advice)
{
    return {advice.winningMoves.begin(), advice.winningMoves.end()};
}

Advice misereAdvice(const std::string& max, const std::vector<Heap>& sizes)
{
    return adviceOn(formulaRule("1", max), sizes, true);
}

TEST(Game, AgreesWithTheGameTree)
{
    RuleSampler sampler(1901);
    std::map<WinningRule, int> uses;
    for (int round = 0; round < 1500; ++round) {
        auto [game, tree, text] = sampleGame(sampler, round % 4 != 0);
        const std::vector<Heap> sizes = startingSizes(game);
        const Advice advice = adviseOn(game, sizes);
        ASSERT_EQ(advice.winner, tree.moverWins(sizes) ? Winner::First : Winner::Second) << text;
        ASSERT_EQ(movesOf(advice), tree.winningMoves(sizes)) << text;
        ++uses[advice.method];

        if (advice.winningMoves.empty()) continue;
        const WinningMove& move = advice.winningMoves.back();
        std::vector<Heap> after = sizes;
        after[move.heap] -= move.take;
        ASSERT_EQ(adviseOn(game, after).heaps[move.heap].value, move.valueLeft) << text;
    }
    for (const WinningRule method : {WinningRule::NimSum, WinningRule::Bouton, WinningRule::Tame, WinningRule::Search})
        EXPECT_GT(uses[method], 25);
}

TEST(Game, MisereByAPeriodAgreesWithTheGameTree)
{
    RuleSampler sampler(7);
    for (int round = 0; round < 60; ++round) {
        const SampleRule sample = round % 2 == 0 ? sampler.periodic() : sampler.edited(sampler.periodic(), 20);
        const GameSum game({boundedGame(sample.rule())}, {{1'000'000'000'000'000}, {4}}, true);
        GameTree tree({sample, sample}, true);
        for (int position = 0; position < 8; ++position) {
            const std::vector<Heap> sizes{sampler.between(200, 300), position % 5};
            const Advice advice = adviseOn(game, sizes);
            ASSERT_EQ(advice.winner, tree.moverWins(sizes) ? Winner::First : Winner::Second) << sample.text();
            ASSERT_EQ(movesOf(advice), tree.winningMoves(sizes)) << sample.text();
        }
    }
}

TEST(Game, BoutonsConditionIsClaimedPastEditsOnlyWhereItHolds)
{
    RuleSampler sampler(11);
    int claims = 0;
    for (int round = 0; round < 200; ++round) {
        const SampleRule sample = sampler.edited(sampler.withShortcut(), 12);
        constexpr Heap last = 120;
        const RuleValues values = valuesFor(sample.rule(), last, 1);
        const auto g = [&](Heap heap) { return values.values->valueOf(heap, {}); };

        Heap holdsUpTo = 0;
        for (Heap heap = 1; heap <= last; holdsUpTo = heap++) {
            bool holds = g(heap) != 0 || sample.leastTake(heap) > sample.mostTake(heap);
            for (Heap take = sample.leastTake(heap); !holds && take <= sample.mostTake(heap); ++take)
                holds = g(heap - take) == 1;
            if (!holds) break;
        }
        ASSERT_EQ(misereValuesFor(values).boutonUpTo, holdsUpTo) << sample.text();
        claims += holdsUpTo == last ? 1 : 0;
    }
    EXPECT_GT(claims, 20);
    EXPECT_LT(claims, 190);
}

TEST(Game, MiserePastEditsIsAsDefinedAndHoldsForHugeHeaps)
{
    RuleSampler sampler(13);
    std::map<WinningRule, int> uses;
    for (int round = 0; round < 600; ++round) {
        const SampleRule sample = sampler.edited(sampler.withShortcut(), 12);
        SCOPED_TRACE(sample.text());
        constexpr Heap last = 120;
        constexpr Heap huge = 1'000'000'000'000'000'000;
        const std::vector<std::uint32_t> g = brute::grundy(last, std::cref(sample.min), std::cref(sample.max));
        const std::vector<Nimber> capped = cappedMisereOf(boundsOf(sample.rule(), 0, last + 1));
        const MisereValues found = misereValuesFor(valuesFor(sample.rule(), huge, 1));

        Heap tameUpTo = 0;
        while (tameUpTo < last && (g[tameUpTo + 1] < 2) == (capped[tameUpTo + 1] < 2)) ++tameUpTo;
        ASSERT_EQ(std::min(found.tameUpTo, last), tameUpTo);
        for (Heap heap = 0; heap <= last; ++heap)
            ASSERT_EQ(std::min<Nimber>(found.capped->valueOf(heap, {}), 2), capped[heap]) << heap;

        const GameSum game({boundedGame(sample.rule())}, {{huge}}, true);
        const Advice advice = game.advise(game.start());
        ASSERT_NE(advice.winner, Winner::Unknown);
        ++uses[advice.method];
        const std::vector<Heap> sizes{sampler.between(13, last)};
        ASSERT_EQ(movesOf(adviseOn(game, sizes)), GameTree({sample}, true).winningMoves(sizes));
    }
    for (const WinningRule method : {WinningRule::Bouton, WinningRule::Tame, WinningRule::Search})
        EXPECT_GT(uses[method], 10);
}

TEST(Game, SaysWhichMethodDecided)
{
    EXPECT_EQ(misereAdvice("floor(n/2)", {1'000'000'000'000'000'000, 7}).method, WinningRule::Bouton);
    EXPECT_EQ(misereAdvice("floor(sqrt(n))", {500, 7}).method, WinningRule::Bouton);
    EXPECT_EQ(misereAdvice("n%4+1", {4, 9, 12}).method, WinningRule::Tame);

    const Advice wild = misereAdvice("cycle(3,1,2,1)", {1, 4});
    EXPECT_EQ(wild.method, WinningRule::Search);
    EXPECT_EQ(wild.nimSum, 2);
    EXPECT_EQ(wild.winner, Winner::Second);
}

TEST(Game, ASearchPastItsLimitsIsUnknown)
{
    const std::vector<Heap> sizes{30, 31, 32};
    const GameSum game = gameUnder(formulaRule("1", "cycle(3,1,2,1)"), sizes, true);
    EXPECT_NE(adviseOn(game, sizes).winner, Winner::Unknown);
    for (const MisereLimits limits : {MisereLimits{.positions = 100}, MisereLimits{.steps = 100}}) {
        const Advice advice = game.advise(game.start(), {}, limits);
        EXPECT_EQ(advice.winner, Winner::Unknown);
        EXPECT_THAT(advice.winningMoves, testing::IsEmpty());
    }
    EXPECT_EQ(misereAdvice("cycle(3,1,2,1)", {1'000'000'000'000, 4}).winner, Winner::Unknown);
    EXPECT_NE(misereAdvice("cycle(3,1,2,1)", {1'000'000'000'000}).winner, Winner::Unknown);
}

TEST(Game, ListsTheFirstThousandMoves)
{
    for (const std::size_t count : {999U, 1001U}) {
        const std::vector<Heap> sizes(count, 1);
        const Advice advice = adviceOn(formulaRule("1", "popcount(n)"), sizes);
        EXPECT_EQ(advice.hasMoreMoves, count > 1000);
        EXPECT_EQ(advice.winningMoves.back().heap, std::min<std::size_t>(count, 1000) - 1);
    }
}

TEST(Game, StopsWhenCancelled)
{
    std::stop_source stop;
    stop.request_stop();
    const std::vector<Heap> sizes{30, 31};
    EXPECT_THROW(gameUnder(formulaRule("1", "n"), sizes, true)
                     .advise(std::array<GameHeap, 2>{{{30}, {31}}}, Progress(stop.get_token())),
                 Cancelled);
}

/// Whether the computer, moving first, beats a player who moves at random.
bool beatsRandomPlay(const GameSum& game, Opponent level, std::mt19937_64& random)
{
    std::vector<Heap> sizes = startingSizes(game);
    for (bool computersTurn = true;; computersTurn = !computersTurn) {
        const Advice advice = adviseOn(game, sizes);
        if (advice.isOver()) return computersTurn == advice.misere;
        const Move move = computersTurn ? computerMove(advice, level, random) : randomMove(advice, random);
        EXPECT_TRUE(advice.allows(move));
        EXPECT_TRUE(advice.allows(bestMove(advice)));
        sizes[move.heap] -= move.take;
    }
}

TEST(ComputerPlayer, PerfectPlayWinsEveryWonPositionAndEasyPlayErrs)
{
    RuleSampler sampler(345);
    std::mt19937_64 random(345);
    int won = 0;
    int wonByEasy = 0;
    for (int round = 0; round < 300; ++round) {
        auto [game, tree, text] = sampleGame(sampler, round % 2 == 0);
        if (!tree.moverWins(startingSizes(game))) continue;
        ++won;
        ASSERT_TRUE(beatsRandomPlay(game, Opponent::Perfect, random)) << text;
        wonByEasy += beatsRandomPlay(game, Opponent::Easy, random) ? 1 : 0;
    }
    EXPECT_GT(wonByEasy, won / 2);
    EXPECT_LT(wonByEasy, won);
}

} // namespace
} // namespace grundyscope
