#include "core/games/pair_board.h"
#include "tests/core/games/sample_families.h"
#include "tests/support/brute_board.h"
#include "tests/support/error_of.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <numeric>

namespace grundyscope {
namespace {

using testing::HasSubstr;
using Leave = const std::function<void(int, int)>&;

struct SampleMoves {
    std::string text;
    brute::PairMoves moves;
};

struct SampleEnd {
    const char* text;
    int (*at)(int x, int y); ///< Rounded inwards.
};

/// A run along a fixed direction, whose ends rise, fall or jump.
SampleMoves randomRun(std::mt19937& random)
{
    static const std::vector<SampleEnd> starts{{"1", [](int, int) { return 1; }},
                                               {"2", [](int, int) { return 2; }},
                                               {"x/3 + 1", [](int x, int) { return (x + 2) / 3 + 1; }},
                                               {"1 + (x*y) % 4", [](int x, int y) { return 1 + x * y % 4; }}};
    static const std::vector<SampleEnd> ends{{"x + y", [](int x, int y) { return x + y; }},
                                             {"inf", [](int x, int y) { return x + y + 9; }},
                                             {"4", [](int, int) { return 4; }},
                                             {"max(x, y)/2", [](int x, int y) { return std::max(x, y) / 2; }},
                                             {"(x^2 + y) % 11", [](int x, int y) { return (x * x + y) % 11; }}};
    const int a = int(random() % 3), b = a == 0 ? 1 + int(random() % 2) : int(random() % 4);
    const int aside = random() % 4 == 0 ? 1 : 0;
    const SampleEnd from = starts[random() % starts.size()], to = ends[random() % ends.size()];
    const bool isGuarded = random() % 4 == 0;
    return {fmt::format("(x - {}t, y - {} - t*{}) for t = {}..{}{}", a, aside, b, from.text, to.text,
                        isGuarded ? " if (x + y) % 3 > 0" : ""),
            [=](int x, int y, Leave leave) {
                if (isGuarded && (x + y) % 3 == 0) return;
                for (int t = from.at(x, y); t <= to.at(x, y); ++t) leave(x - a * t, y - aside - b * t);
            }};
}

// clang-format off
const std::vector<SampleMoves> otherMoves{
    {"(x-2, y-1)", [](int x, int y, Leave leave) { leave(x - 2, y - 1); }},
    {"(x-1, y)", [](int x, int y, Leave leave) { leave(x - 1, y); }},
    {"(y, x - 1) if x = y", [](int x, int y, Leave leave) { if (x == y) leave(y, x - 1); }},
    {"(x/2, y) if x > 0", [](int x, int y, Leave leave) { if (x > 0 && x % 2 == 0) leave(x / 2, y); }},
    {"(x % y, y) if 0 < y <= x", [](int x, int y, Leave leave) { if (y > 0 && y <= x) leave(x % y, y); }},
    {"(s, y) for s = 0..x-1", [](int x, int y, Leave leave) { for (int s = 0; s < x; ++s) leave(s, y); }},
    {"(x - k*t, y)", [](int x, int y, Leave leave) { for (int t = 1; t <= x; ++t) leave(x - 3 * t, y); }},
    {"(x - t/k, y - t)", [](int x, int y, Leave leave) { for (int t = 3; t <= y; t += 3) leave(x - t / 3, y - t); }},
    {"(x - t^2, y)", [](int x, int y, Leave leave) { for (int t = 1; t <= x; ++t) leave(x - t * t, y); }},
    {"(x, y - 2^t) for t = 0..inf", [](int x, int y, Leave leave) { for (int p = 1; p <= y; p *= 2) leave(x, y - p); }},
    {"(x - t*y, y) if y > 0",
     [](int x, int y, Leave leave) { for (int t = 1; y > 0 && t <= x; ++t) leave(x - t * y, y); }},
    {"(x, y - t*x) for t = 1..y/x if x > 0",
     [](int x, int y, Leave leave) { for (int t = 1; x > 0 && t <= y; ++t) leave(x, y - t * x); }},
    {"(x, y-t) if gcd(t, x) = 1",
     [](int x, int y, Leave leave) { for (int t = 1; t <= y; ++t) if (std::gcd(t, x) == 1) leave(x, y - t); }},
    {"(x-t, min(y, floor((x-t)/k)))",
     [](int x, int y, Leave leave) { for (int t = 1; t <= x; ++t) leave(x - t, std::min(y, (x - t) / 3)); }},
    {"(min(x, isqrt(y - t)), y - t)",
     [](int x, int y, Leave leave) { for (int t = 1; t <= y; ++t) leave(std::min(x, int(std::sqrt(y - t))), y - t); }},
    {"(x - t, y - 5 + t) for t = 0..5",
     [](int x, int y, Leave leave) { for (int t = 0; t <= 5; ++t) leave(x - t, y - 5 + t); }},
    {"(x-t, y-s) for s = t..t+1",
     [](int x, int y, Leave leave) { for (int t = 1; t <= x; ++t) for (int s : {t, t + 1}) leave(x - t, y - s); }},
    {"(x-s, y-t) for s = 1..x for t = 1..y if abs(s-t) < k",
     [](int x, int y, Leave leave) {
         for (int s = 1; s <= x; ++s) for (int t = 1; t <= y; ++t) if (std::abs(s - t) < 3) leave(x - s, y - t); }},
    {"(x-s, y+t) for s = 1..x for t = -y..0 if s*t % 7 = 3 and t > -9",
     [](int x, int y, Leave leave) {
         for (int s = 1; s <= x; ++s) for (int t = -8; t <= 0; ++t) if ((s * t % 7 + 7) % 7 == 3) leave(x - s, y + t); }},
    {"(x-s, y-t) for s = 0..x for t = 0..y if gcd(s, t) = 1",
     [](int x, int y, Leave leave) {
         for (int s = 0; s <= x; ++s) for (int t = 0; t <= y; ++t) if (std::gcd(s, t) == 1) leave(x - s, y - t); }},
    {"(t, y-s) for s = 0..y for t = 0..x-1 if (s + t^2) % 3 = 1",
     [](int x, int y, Leave leave) {
         for (int s = 0; s <= y; ++s) for (int t = 0; t < x; ++t) if ((s + t * t) % 3 == 1) leave(t, y - s); }},
    {"(x - 6/s, y-t) for s = 0..3 for t = 1..inf if s*t % 2 = 1",
     [](int x, int y, Leave leave) { for (int s : {1, 3}) for (int t = 1; t <= y; t += 2) leave(x - 6 / s, y - t); }},
    {"(x-s, y-t^2) for s = 1..x for t = 1..4 if s % (5 - t) = 0",
     [](int x, int y, Leave leave) {
         for (int s = 1; s <= x; ++s) for (int t = 1; t <= 4; ++t) if (s % (5 - t) == 0) leave(x - s, y - t * t); }},
    {"(x-s, y-t) for s = 0..x for t = 0..inf if 1 <= s + t <= (x+y)/2",
     [](int x, int y, Leave leave) {
         for (int s = 0; s <= x; ++s) for (int t = s == 0; 2 * (s + t) <= x + y; ++t) leave(x - s, y - t); }},
    {"(x-s, y-t) for s = 1..x for t = 1..y if t < x/y",
     [](int x, int y, Leave leave) {
         for (int s = 1; s <= x; ++s) for (int t = 1; t <= y && t * y < x; ++t) leave(x - s, y - t); }},
    {"(x-s, y-t) for s = 0..x for t = 0..y if s > 0 and y/s - 2 < t <= y/s",
     [](int x, int y, Leave leave) {
         for (int s = 1; s <= x; ++s) for (int t = std::max(0, y / s - 1); t * s <= y; ++t) leave(x - s, y - t); }},
    {"(x-a, y-b) for a = 0..3 for b = 0..if(a > 1, 4, 2) if a + b = 2 or a*b = 6",
     [](int x, int y, Leave leave) {
         for (const auto& [a, b] : {std::pair(0, 2), {1, 1}, {2, 0}, {2, 3}, {3, 2}}) leave(x - a, y - b); }}};
// clang-format on

RuleInput ruleOfMoves(const std::string& text)
{
    return {.kind = movesKind, .texts = {{"moves", text}}, .parameters = {{'k', {"3"}}}};
}

BoardPointer boardOf(const RuleInput& rule, int last)
{
    return pairBoardOf(makeGame({rule, last}), {last, last});
}

void expectEveryVariant(RuleInput rule, const brute::PairMoves& moves, int last)
{
    const brute::PairValues normal = brute::pairValues(moves, last);
    for (const Variant variant : {Variant::Normal, Variant::Misere, Variant::Pass}) {
        rule.variant = variant;
        SCOPED_TRACE(describe(rule));
        const BoardPointer board = boardOf(rule, last);
        const auto expected = brute::pairValues(moves, last, variant == Variant::Misere ? 1 : 0,
                                                variant == Variant::Pass ? &normal : nullptr);
        for (const auto& [pair, value] : expected)
            ASSERT_EQ(board->valueOf({pair.first, pair.second}), value) << pair.first << ", " << pair.second;

        std::set<brute::Pair> options;
        for (const BoardCell option : adviseOn(*board, {last - 3, last}).options) options.insert({option.x, option.y});
        ASSERT_EQ(options, brute::optionsOfPair(moves, last - 3, last));
        const SeriesPointer g = makeGame({rule, last})->values(last, {}).terms;
        for (int x = 0; x <= last; ++x) ASSERT_EQ(g->at(x), expected.at({x, 0}));
    }
}

TEST(Moves, RandomListsAgreeWithBruteForceInEveryVariant)
{
    std::mt19937 random(1907);
    for (std::size_t round = 0; round < 90 && !HasFailure(); ++round) {
        std::vector<SampleMoves> items;
        if (round % 2 == 0) items.push_back(otherMoves[round / 2 % otherMoves.size()]);
        for (unsigned count = 1 + random() % 3; count > 0; --count) items.push_back(randomRun(random));
        std::string text;
        for (const SampleMoves& item : items) text += item.text + "; ";
        const auto moves = [&](int x, int y, Leave leave) {
            for (const SampleMoves& item : items) item.moves(x, y, leave);
        };
        expectEveryVariant(ruleOfMoves(text), moves, round % 15 == 1 ? 50 : 19);
    }
}

TEST(Moves, WythoffsLosingPairsAreThoseOfTheGoldenRatio)
{
    constexpr int last = 1100; // Past one batch of positions, and one chunk of values.
    std::set<brute::Pair> expected, found;
    for (int j = 0;; ++j) {
        const int smaller = (j + static_cast<int>(std::sqrt(5.0 * j * j))) / 2;
        if (smaller + j > last) break;
        expected.insert({{smaller, smaller + j}, {smaller + j, smaller}});
    }
    const BoardPointer board = boardOf({.kind = movesKind}, last);
    for (int x = 0; x <= last; ++x)
        for (int y = 0; y <= last; ++y)
            if (board->valueOf({x, y}) == 0) found.insert({x, y});
    EXPECT_EQ(found, expected);
}

TEST(Moves, ARunThatSlidesAgreesWithTheSameMovesOneByOne)
{
    constexpr int last = 420;
    const char* list = "(x-t, y) for t = 2..2x/3{0}; (x, y-t){0}; (x-t, y-t) for t = 9..x/2{0}; (x-2t, y-t){0}";
    const BoardPointer sliding = boardOf(ruleOfMoves(fmt::format(fmt::runtime(list), "")), last);
    const BoardPointer marked = boardOf(ruleOfMoves(fmt::format(fmt::runtime(list), " if t > 0")), last);
    EXPECT_NE(sliding->rules().algorithm, marked->rules().algorithm);
    EXPECT_GT(std::ranges::max(sliding->values()), 512);
    EXPECT_TRUE(std::ranges::equal(sliding->values(), marked->values()));
}

TEST(Moves, AWrongItemIsNamedWithItsPlace)
{
    const auto faultOf = [](const char* text) { return errorOf([&] { boardOf(ruleOfMoves(text), 9); }); };
    for (const auto& [text, fault] : std::vector<std::pair<const char*, const char*>>{
             {"", "the list of moves is empty"},
             {"(x-t, y); x, y-t", "column 11: a move is the two heaps"},
             {"(x-t, y), (x, y-t)", "column 9: a move ends before this"},
             {"(x-t, y, 1)", "column 8: a move is the two heaps"},
             {"(x-t, y); (x, flor(y/2))", "column 15: unknown function"},
             {"(n-t, y)", "column 2: a move knows the heaps x and y"},
             {"(x-t, y) for t < 3", "column 16: a range is written as in"},
             {"(x-t, y) for t = 1..", "something is missing"},
             {"(x-1, y) for x = 1..2", "column 14: a range is for a letter other than"},
             {"(x-t, y-s) for t = 1..s for s = 1..2", "column 23: the ends of a range"},
             {"(x-t, y) for t = 1..2 for t = 1..3", "has a range already"},
             {"(x-a, y) for a = 1..2 for b = 1..2 for c = 1..2", "at most two ranges"},
             {"(x-t, y) if y", "column 13: a condition must follow"},
             {"(x > 1, y)", "column 2: a number is wanted"},
             {"(x-q, y)", "column 4: the parameter q has no value"},
             {"(x-t, y); (x-t, y+t)",
              "column 11: from (1, 0) with t = 1, this move leads to (0, 1), and so raises a heap"},
             {"(x - t*y, y)", "from (1, 0) with t = 1, this move changes nothing"},
             {"(x-t, y) for t = 0..x", "from (0, 0) with t = 0, this move changes nothing"},
             {"(x-s, y-t) for s = 0..x for t = 0..y", "from (0, 0) with s = 0 and t = 0, this move changes nothing"},
             {"(x-s, y-t) for s = 1..x for t = 0..y if t <= x/y and y > 0", "divides by zero"},
             {"(x - 1 - t % 3, y) for t = 1..inf", "t runs too far"},
             {"(x-s, y-t) for s = 1..x for t = 1..y if s % (t - 3) = 0", "from (1, 3) with s = 1 and t = 3, "},
             {"(x-s, y-t) for s = 0..x for t = 0..y if s = t", "from (0, 0) with s = 0 and t = 0, this move changes"},
             {"(x - 1, y) if 1/(x - 4 + y) > 0", "from (4, 0), "}})
        EXPECT_THAT(faultOf(text), testing::AllOf(HasSubstr("moves"), HasSubstr(fault))) << text;
    EXPECT_THAT(errorOf([] { makeGame({{.isDoubled = true}, 4096}); }), HasSubstr("4,095"));
}

TEST(Moves, AWideBoardNamesTheFirstWrongPositionOfARow)
{
    for (const int first : {0, 150, 250, 299}) {
        const std::string text = fmt::format("(x, y - t + 1) if t = 1 and y = 2 and x >= {}", first);
        EXPECT_THAT(errorOf([&] { boardOf(ruleOfMoves(text), 299); }), HasSubstr(fmt::format("from ({}, 2)", first)));
    }
}

TEST(Moves, ABoardIsShownAsItFillsAndCanBeStopped)
{
    std::stop_source stop;
    BoardPointer shown;
    const Progress progress = Progress(stop.get_token()).watchedBy([&](const SeriesPointer& terms) {
        shown = std::dynamic_pointer_cast<const Board>(terms);
        stop.request_stop();
    });
    EXPECT_THROW(pairBoardOf(makeGame({{.kind = movesKind}}), {99, 99}, progress), Cancelled);
    ASSERT_TRUE(shown);
    EXPECT_TRUE(shown->knows({99, 0}));
    EXPECT_FALSE(shown->knows({0, 1}));
}

TEST(TwoHeapsOfARule, AgreeWithBruteForceInEveryVariant)
{
    const std::vector<std::pair<RuleInput, brute::Allows>> rules{
        {{.texts = {{"max", "n/2"}}}, [](Heap n, Heap t) { return 2 * t <= n; }},
        {{.texts = {{"min", "2"}, {"max", "n^2 % 7"}}}, [](Heap n, Heap t) { return t >= 2 && t <= n * n % 7; }},
        {{.kind = "takes", .texts = {{"takes", "1, 3, 4"}}}, [](Heap, Heap t) { return t < 5 && t != 2; }},
        {{.kind = "octal", .texts = {{"octal", "0.123"}}},
         [](Heap n, Heap t) { return t == 3 || (t == 1 && n == 1) || (t == 2 && n > 2); }}};
    for (auto [rule, allows] : rules) {
        rule.isDoubled = true;
        const auto moves = [&takes = allows](int x, int y, Leave leave) {
            for (int t = 1; t <= std::max(x, y); ++t) {
                if (t <= x && takes(x, t)) leave(x - t, y);
                if (t <= y && takes(y, t)) leave(x, y - t);
            }
        };
        expectEveryVariant(rule, moves, 36);
    }
}

TEST(TwoHeapsOfARule, HaveValuesButNoOptionsWhereAMoveSplitsAHeap)
{
    const BoardPointer kayles = boardOf({.kind = "octal", .isDoubled = true}, 8);
    EXPECT_EQ(kayles->valueOf({5, 6}), 4 ^ 3);
    EXPECT_FALSE(kayles->rules().optionsOf);
}

TEST(TheLastTake, HasABoardWhoseValuesAreTheMexOfItsOptions)
{
    brute::LastTakeGame expected{[](Heap, Heap last, Heap t) { return t <= 2 * last; }};
    const HeapGamePointer game = makeGame({{.kind = "last", .texts = {{"max", "2*last"}}}});
    const BoardPointer board = game->offers().board->boardUpTo({14, 14}, Variant::Normal, {});
    for (int n = 0; n <= 14; ++n) {
        for (int last = 1; last <= 14; ++last) {
            const CellAdvice advice = adviseOn(*board, {n, last});
            std::set<std::uint32_t> reached;
            for (const BoardCell option : advice.options) reached.insert(board->valueOf(option));
            ASSERT_EQ(advice.value, expected.value(n, last));
            ASSERT_EQ(advice.value, brute::leastMissing(reached));
        }
    }
}

} // namespace
} // namespace grundyscope
