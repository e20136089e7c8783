#include "core/games/option_words.h"
#include "core/games/options.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::ElementsAre;

/// From a heap of 10: take 1 and leave 1 + 8 or 2 + 7, take 1 to 2, or take 6.
const OptionList mixedOptions{{{{1, 2}, 9}, {{8, 9}}, {{4, 4}}}};

TEST(Options, ListTheirMovesInOrder)
{
    const std::vector<Move> moves = firstMovesOf(mixedOptions, 10, 99);
    EXPECT_THAT(moves, ElementsAre(Move{0, 1, 1}, Move{0, 1, 2}, Move{0, 1}, Move{0, 2}, Move{0, 6}));
    EXPECT_TRUE(std::ranges::is_sorted(moves));
    EXPECT_EQ(firstMovesOf(mixedOptions, 10, 3).size(), 3U);
    EXPECT_THAT(takesOf(mixedOptions, 10), ElementsAre(HeapRange{1, 2}, HeapRange{6, 6}));
}

TEST(Options, StepFromMoveToMoveAndStayAtTheEnds)
{
    const std::vector<Move> moves = firstMovesOf(mixedOptions, 10, 99);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        EXPECT_EQ(neighbourOf(moves[index], 1, mixedOptions, 10), moves[std::min(index + 1, moves.size() - 1)]);
        EXPECT_EQ(neighbourOf(moves[index], -1, mixedOptions, 10), moves[index > 0 ? index - 1 : 0]);
    }
    EXPECT_EQ(neighbourOf({0, 4}, 1, mixedOptions, 10), moves.front());
}

TEST(Options, TheNearestMovePrefersNotToSplit)
{
    EXPECT_EQ(moveNearest(1, 3, mixedOptions, 10), (Move{3, 1}));
    EXPECT_EQ(moveNearest(5, 3, mixedOptions, 10), (Move{3, 6}));
}

TEST(Options, ArePutInWords)
{
    EXPECT_EQ(describeTakes(mixedOptions, 10), "1, 2, 6");
    EXPECT_EQ(describeTakes({{{{0, 1999}}}, true}, 2000), "1 to 2,000, …");
    EXPECT_EQ(describeTakes({}, 10), "none");
    EXPECT_EQ(describeAllowed({{{{1, 5}, 10}}}, 10), "split it");
    EXPECT_EQ(describeAllowed({{{{1, 5}, 10}, {{7, 9}}}}, 10), "take 1 to 3, or split it");
    EXPECT_EQ(describeLeft({0, 1, 2}, 10), "2 + 7");
}

} // namespace
} // namespace grundyscope
