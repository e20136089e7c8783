#include "core/display/words/explanation.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;

ResultsPointer resultsOfFormulas(const std::string& min, const std::string& max, Heap lastHeap)
{
    return computeResults({.texts = {{"min", min}, {"max", max}}}, lastHeap, {});
}

TEST(Explanation, ListsTheOptionsAndTheirMex)
{
    const ResultsPointer half = resultsOfFormulas("1", "floor(n/2)", 1000);
    const Explanation ten = explainValue(*half, 10);
    EXPECT_EQ(ten.line, "g(10) = 5: taking 1 to 5 reaches heaps 5 to 9, with values 1, 3, 0, 4, 2");
    EXPECT_THAT(ten.reason, HasSubstr("include 0 to 4 but not 5"));
    EXPECT_EQ(ten.outcome, "With this heap alone, the player to move wins by taking 3.");

    EXPECT_THAT(explainValue(*half, 7).outcome, HasSubstr("loses"));
    EXPECT_THAT(explainValue(*half, 1000).line, HasSubstr("heaps 500 to 999, with values 250, 125, 251, 31, 252, …, "));
    EXPECT_EQ(explainValue(*half, 0).line, "g(0) = 0: an empty heap has no move");
    EXPECT_THAT(explainValue(*resultsOfFormulas("5", "n", 9), 3).line, HasSubstr("at least 5 and at most 3"));
}

/// "0:7 [1] (2) …": reached with its heap, the gap, not reached, and more.
std::string chipsAt(const Results& results, Heap heap)
{
    std::string text;
    for (const MexChip& chip : explainValue(results, heap).chips) {
        const std::string value = std::to_string(chip.value);
        text += chip.kind == MexChip::Kind::Reached     ? value + ":" + chip.source + " "
                : chip.kind == MexChip::Kind::Gap       ? "[" + value + "] "
                : chip.kind == MexChip::Kind::Unreached ? "(" + value + ") "
                                                        : "… ";
    }
    return text;
}

TEST(Explanation, ShowsTheMexAsChipsWithTheHeapOfEach)
{
    // Under this rule g(2n) = n and g(2n+1) = g(n).
    const ResultsPointer half = resultsOfFormulas("1", "floor(n/2)", 1'000'000);
    EXPECT_EQ(chipsAt(*half, 10), "0:7 1:5 2:9 3:6 4:8 [5] ");
    EXPECT_EQ(chipsAt(*half, 9), "0:7 1:5 [2] 3:6 4:8 ");
    EXPECT_EQ(chipsAt(*half, 1), "[0] ");
    EXPECT_EQ(chipsAt(*half, 41), "0:31 1:23 … 8:33 9:37 [10] 11:22 … ");
    EXPECT_EQ(chipsAt(*half, 1'000'000), "0: … 499999: [500000] … ");

    // Kayles: g(1..3) = 1, 2, 3.
    EXPECT_EQ(chipsAt(*computeResults({.kind = "octal", .texts = {{"octal", "0.77"}}}, 9, {}), 4),
              "0:1+1 [1] 2:2 3:1+2 ");
}

TEST(Explanation, GivesTheReasonInOneSentence)
{
    const ResultsPointer half = resultsOfFormulas("1", "floor(n/2)", 20);
    EXPECT_EQ(explainValue(*half, 3).reason,
              "From heap 3 you can move to 2, which does not have the value 0: so 0 is the first value missing.");
    EXPECT_EQ(
        explainValue(*half, 4).reason,
        "From heap 4 you can move to 3 or 2, whose values include 0 and 1 but not 2: so 2 is the first value missing.");
}

} // namespace
} // namespace grundyscope
