#include "core/games/pair_board.h"
#include "core/games/two_heaps/narrowed_range.h"
#include "tests/core/games/sample_families.h"
#include "tests/support/brute_board.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace grundyscope {
namespace {

struct SampleComparison {
    std::string text;
    std::function<bool(int x, int y, int s, int t)> holds;
};

SampleComparison randomComparison(std::mt19937& random)
{
    const int a = int(random() % 5) - 2, b = int(random() % 7) - 3, c = int(random() % 4), d = 1 + int(random() % 3);
    const std::size_t sign = random() % 11 % 6;
    const bool isDenied = random() % 5 == 0, isSize = random() % 4 == 0;
    constexpr std::array signs{"<", "<=", ">", ">=", "=", "!="};
    return {fmt::format("{}({}({}*s + ({})*t) {} (x - y)/{} + {})", isDenied ? "not " : "", isSize ? "abs" : "", a, b,
                        signs[sign], d, c),
            [=](int x, int y, int s, int t) {
                const int left = d * (isSize ? std::abs(a * s + b * t) : a * s + b * t), right = x - y + d * c;
                const std::array truths{(left < right), left <= right, (left > right),
                                        left >= right,  left == right, left != right};
                return isDenied != truths[sign];
            }};
}

TEST(NarrowedRange, LeavesTheMovesThatTheConditionAllows)
{
    constexpr int last = 9;
    std::mt19937 random(1982);
    int narrowed = 0;
    for (int round = 0; round < 200; ++round) {
        const SampleComparison first = randomComparison(random), second = randomComparison(random);
        const bool wantsBoth = round % 5 != 0;
        const std::string text = fmt::format("(x-s, y-t) for s = 1..x for t = -1/2..y if {} {} {}", first.text,
                                             wantsBoth ? "and" : "or", second.text);
        const auto moves = [&](int x, int y, const std::function<void(int, int)>& leave) {
            for (int s = 1; s <= x; ++s)
                for (int t = 0; t <= y; ++t)
                    if (first.holds(x, y, s, t) + second.holds(x, y, s, t) > (wantsBoth ? 1 : 0)) leave(x - s, y - t);
        };
        narrowed += withConditionInRange(parseMoves(text).front(), {}, {}) ? 1 : 0;
        const BoardPointer board =
            pairBoardOf(makeGame({{.kind = movesKind, .texts = {{"moves", text}}}, last}), {last, last});
        for (const auto& [pair, value] : brute::pairValues(moves, last))
            ASSERT_EQ(board->valueOf({pair.first, pair.second}), value) << text;
        std::set<brute::Pair> options;
        for (const BoardCell option : adviseOn(*board, {last, 6}).options) options.insert({option.x, option.y});
        ASSERT_EQ(options, brute::optionsOfPair(moves, last, 6)) << text;
    }
    EXPECT_GT(narrowed, 80);
}

TEST(NarrowedRange, TakesBoundsAndNothingElse)
{
    const auto narrows = [](const std::string& condition) {
        const MoveItem item = parseMoves("(x-s, y-t) for s = 1..x for t = 1..y if " + condition).front();
        return withConditionInRange(item, {{'k', "3"}}, {}).has_value();
    };
    for (const char* bound : {"s + t <= x", "1 <= s + k*t < (x+y)/phi", "y > 0 and t = s^2", "abs(s - t) <= x/2"})
        EXPECT_TRUE(narrows(bound)) << bound;
    for (const char* other : {"s*t < x", "t != x", "t < s or t > x", "abs(s - t) > x", "1 - if(t < 3, 5, 0) = 0"})
        EXPECT_FALSE(narrows(other)) << other;
}

} // namespace
} // namespace grundyscope
