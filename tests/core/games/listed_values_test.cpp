#include "core/games/listed_values.h"
#include "core/sequence/series/stored_series.h"

#include <gmock/gmock.h>

#include <random>

namespace grundyscope {
namespace {

/// By trying each option.
std::vector<Move> movesByTrial(const HeapValues& values, std::span<const Target> targets, std::size_t most)
{
    std::vector<Move> moves;
    for (const Target& target : targets)
        for (Heap left = target.options.last; left >= target.options.first && moves.size() < most; --left)
            if (values.valueOf(left, {}) == target.value) moves.push_back({target.heap, target.size - left});
    return moves;
}

TEST(ListedValues, FindTheFirstMovesInATableAndInAPeriodFarOut)
{
    std::mt19937 random(7);
    const auto below = [&](Heap end) { return static_cast<Heap>(random() % end); };
    for (int round = 0; round < 200; ++round) {
        std::vector<Term> terms(100);
        for (Term& term : terms) term = static_cast<Term>(below(5));
        const Period period{1 + below(20), below(20)};
        const bool repeats = round % 2 == 0;
        const HeapValuesPointer values =
            repeats
                ? periodicValues({period, makeSeries({terms.begin(), terms.begin() + period.start + period.length})})
                : tableValues(makeSeries(terms));

        std::vector<Target> targets;
        for (std::size_t place = 0; place < 4; ++place) {
            const Heap first = below(50) + (repeats && place % 2 == 1 ? 1'000'000'000'000'000'000 : 0);
            targets.push_back({place, first + 60, {first, first + below(50)}, below(6)});
        }
        const auto most = static_cast<std::size_t>(1 + below(30));
        ASSERT_EQ(values->movesTo(targets, most, {}), movesByTrial(*values, targets, most)) << round;
    }
}

TEST(ListedValues, APeriodBeginsAtItsStart)
{
    const HeapValuesPointer values = periodicValues({{3, 2}, makeSeries({9, 8, 0, 1, 2, 0, 1})});
    EXPECT_EQ(values->valueOf(1, {}), 8);
    EXPECT_EQ(values->valueOf(3'000'000'000'000'000'001, {}), 2);
    EXPECT_EQ(values->valueOf(std::numeric_limits<Heap>::max(), {}), 2);
    EXPECT_EQ(values->endOfFirstPeriod(), 5);
}

} // namespace
} // namespace grundyscope
