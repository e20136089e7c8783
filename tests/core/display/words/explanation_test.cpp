#include "core/display/words/explanation.h"

#include <gmock/gmock.h>

#include <random>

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
    EXPECT_THAT(ten.meaning, HasSubstr("plain Nim heap of 5. On its own, the player to move wins by taking 3."));

    EXPECT_THAT(explainValue(*half, 7).meaning, HasSubstr("loses"));
    EXPECT_THAT(explainValue(*half, 1000).line, HasSubstr("heaps 500 to 999, with values 250, 125, 251, 31, 252, …, "));
    EXPECT_EQ(explainValue(*half, 0).line, "g(0) = 0: an empty heap has no move");
    EXPECT_THAT(explainValue(*resultsOfFormulas("5", "n", 9), 3).line, HasSubstr("at least 5 and at most 3"));
}

TEST(Explanation, AHeapCancelsThePlainNimHeapOfItsValueAndNoOther)
{
    constexpr Heap last = 14;
    std::mt19937 random(1908);
    for (int trial = 0; trial < 20; ++trial) {
        const Heap least = 1 + random() % 3;
        const Heap modulus = 3 + random() % 9;
        const ResultsPointer results =
            resultsOfFormulas(std::to_string(least), "n^2 % " + std::to_string(modulus), last);

        // The sum of heap n and a plain Nim heap of m, solved with no use of values.
        std::array<std::array<bool, last + 1>, last + 1> moverWins{};
        for (Heap n = 0; n <= last; ++n) {
            for (Heap m = 0; m <= last; ++m) {
                for (Heap take = least; take <= std::min(n, n * n % modulus); ++take)
                    moverWins[n][m] |= !moverWins[n - take][m];
                for (Heap left = 0; left < m; ++left) moverWins[n][m] |= !moverWins[n][left];
                const bool isSaid =
                    explainValue(*results, n).meaning.find("heap of " + std::to_string(m) + ".") != std::string::npos;
                ASSERT_EQ(isSaid, !moverWins[n][m]);
            }
        }
    }
}

} // namespace
} // namespace grundyscope
