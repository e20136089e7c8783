#include "core/games/families.h"
#include "core/games/play/game_sum.h"
#include "core/sequence/series/stored_series.h"
#include "tests/support/brute_variants.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <random>
#include <set>

namespace grundyscope {
namespace {

RuleInput allBut(const std::string& barred, const std::string& min = "1", const std::string& max = "n")
{
    return {.kind = "takes", .texts = {{"min", min}, {"max", max}, {"takes", "1.. except " + barred}}};
}

TEST(AllButSets, APeriodHoldsFromTheFewestHeapsThatProveIt)
{
    constexpr Heap last = 200;
    std::mt19937 random(2006);
    int proofs = 0;
    for (int round = 0; round < 150; ++round) {
        std::set<Heap> barred;
        for (int count = 0; count <= round % 5; ++count) barred.insert(1 + Heap(random() % (2 + round % 11)));
        const Heap min = round % 4 == 0 ? 1 + Heap(random() % 6) : 1;
        const Heap edited = round % 3 == 0 ? 1 + Heap(random() % 40) : 0, editedMax = Heap(random() % 6);
        RuleInput rule = allBut(fmt::format("{}", fmt::join(barred, ",")), std::to_string(min));
        if (edited > 0) rule.edits = Edits().with({{Bound::Max, edited, editedMax}});
        SCOPED_TRACE(describe(rule));
        const std::vector<Term> g = brute::normalValues(last, [&](Heap n, Heap take) {
            return take >= min && !barred.contains(take) && (n != edited || take <= editedMax);
        });

        const HeapGamePointer game = makeGame({rule});
        std::optional<ProvedPeriod> period;
        for (Heap heaps = 0; heaps < 2 * last / 3 && !period; ++heaps) period = game->theory().provedPeriod(heaps, {});
        if (!period) continue;
        ++proofs;
        for (Heap n = 0; n <= last; ++n) ASSERT_EQ(period->valueOf(n), g[n]) << n;
        ASSERT_EQ(termsOf(*period->continued(last + 1), {0, last}), g);
        ASSERT_EQ(period->continued(last + 1)->at(last), g[last]);
        if (const Heap before = period->start - 1; before >= 0) {
            ASSERT_NE(g[before + period->length], g[before] + period->saltus);
        }
    }
    EXPECT_GT(proofs, 130);
}

TEST(AllButSets, HaveNoProofUnderAVariantOrBoundsThatGrow)
{
    const auto isProved = [](const RuleInput& rule) {
        const HeapGamePointer game = makeGame({rule});
        return game->theory().theorems(game->values(100, {}).terms, {}).period.has_value();
    };
    RuleInput rule = allBut("2, 3, 7");
    EXPECT_TRUE(isProved(rule));
    for (const Variant variant : {Variant::Misere, Variant::Pass}) {
        rule.variant = variant;
        EXPECT_FALSE(isProved(rule));
    }
    EXPECT_FALSE(isProved(allBut("2", "1 + n/10^9")));
    EXPECT_FALSE(isProved(allBut("2", "1", "min(n, 10^12)")));
    EXPECT_FALSE(isProved(allBut("2", "1", "n == 10^12 ? 1 : n")));
}

TEST(AllButSets, HugeHeapsHaveTheMovesOfSmallOnes)
{
    // With 2, 3 and 7 barred the values are 0, 1, 0, 1, raised by 2 every four heaps.
    const HeapGamePointer game = makeGame({allBut("2, 3, 7")});
    const auto allows = [](Heap, Heap take) { return take != 2 && take != 3 && take != 7; };
    const std::vector<Term> g = brute::normalValues(40, allows);
    constexpr Heap lift = Heap{1} << 62;
    for (Heap one = 0; one <= 40; one += 3) {
        for (Heap other = 0; other <= 40; ++other) {
            std::vector<Move> expected;
            for (const auto& [place, size, wanted] : {std::tuple(0U, one, g[other]), std::tuple(1U, other, g[one])})
                for (Heap take = 1; take <= size; ++take)
                    if (allows(size, take) && g[size - take] == wanted) expected.push_back({place, take});
            const GameSum sum({game}, {{lift + one}, {lift + other}}, false);
            const Advice advice = sum.advise(sum.start());
            ASSERT_EQ(advice.heaps[0].value, lift / 2 + g[one]);
            ASSERT_EQ(std::vector<Move>(advice.winningMoves.begin(), advice.winningMoves.end()), expected);
        }
    }
}

} // namespace
} // namespace grundyscope
