#include "core/games/families.h"
#include "core/games/variants/variant_game.h"
#include "core/sequence/series/stored_series.h"
#include "tests/support/brute_variants.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <random>

namespace grundyscope {
namespace {

using testing::HasSubstr;

std::vector<Term> variantTerms(const HeapGamePointer& game, Variant variant, Heap lastHeap)
{
    return termsOf(*withVariant(game, variant)->values(lastHeap, {}).terms, {0, lastHeap});
}

void expectBothVariants(const HeapGamePointer& game, Heap lastHeap, const brute::Allows& allows)
{
    EXPECT_EQ(variantTerms(game, Variant::Misere, lastHeap), brute::misereValues(lastHeap, allows));
    EXPECT_EQ(variantTerms(game, Variant::Pass, lastHeap), brute::passValues(lastHeap, allows));
}

TEST(Variants, MinAndMaxAgreeWithTheDefinition)
{
    expectBothVariants(makeGame({{}}), 300, [](Heap, Heap) { return true; });
    expectBothVariants(makeGame({{.texts = {{"max", "0"}}}}), 20, [](Heap, Heap) { return false; });
    expectBothVariants(makeGame({{.texts = {{"max", "n/2"}}}}), 0, [](Heap, Heap) { return false; });
    expectBothVariants(makeGame({{.texts = {{"max", "n/2"}}}}), 300, [](Heap n, Heap take) { return 2 * take <= n; });
    expectBothVariants(makeGame({{.texts = {{"min", "n/3"}, {"max", "2n/3"}}}}), 300,
                       [](Heap n, Heap take) { return 3 * take >= n && 3 * take <= 2 * n; });
    expectBothVariants(makeGame({{.texts = {{"min", "n^2 % 11"}, {"max", "n^3 % 97"}}}}), 400,
                       [](Heap n, Heap take) { return take >= n * n % 11 && take <= n * n * n % 97; });
}

TEST(Variants, RandomEditsAgreeWithTheDefinition)
{
    std::mt19937 random(16);
    for (int round = 0; round < 40; ++round) {
        constexpr Heap last = 90;
        std::vector<Bounds> bounds(last + 1);
        std::vector<CellChange> cells;
        for (Heap n = 1; n <= last; ++n) {
            bounds[n] = {static_cast<Heap>(1 + random() % (1 + round)), static_cast<Heap>(random() % (n + 1))};
            cells.insert(cells.end(), {{Bound::Min, n, bounds[n].min}, {Bound::Max, n, bounds[n].max}});
        }
        expectBothVariants(makeGame({{.edits = Edits().with(cells)}}), last,
                           [&](Heap n, Heap take) { return bounds[n].min <= take && take <= bounds[n].max; });
    }
}

TEST(Variants, ALateFallOfTheWindowsIsFollowed)
{
    expectBothVariants(makeGame({{.texts = {{"min", "n == 2100 ? 30 : 2"}, {"max", "sqrt(n)"}}}}), 2200,
                       [](Heap n, Heap take) { return take >= (n == 2100 ? 30 : 2) && take * take <= n; });
}

// Too long for the brute force. A set that bars only a take beyond N leads to methods that share no code with the tree.
TEST(Variants, TheTreeAgreesWithCountedOptionsAcrossBlocks)
{
    constexpr Heap last = 20'000;
    for (const auto& [min, max] : {std::pair{"1", "n/2"},
                                   {"1 + n^2 % 7", "sqrt(n)"},
                                   {"n % 9 == 0 ? n + 1 : 3", "n/3"},
                                   {"n % 5000 == 0 ? n/2 : 1", "2n/3"}}) {
        const HeapGamePointer bounded = makeGame({{.texts = {{"min", min}, {"max", max}}}});
        const HeapGamePointer withSet =
            makeGame({{.kind = "takes", .texts = {{"min", min}, {"max", max}, {"takes", "t != 99999"}}}});
        for (const Variant variant : {Variant::Misere, Variant::Pass})
            EXPECT_EQ(variantTerms(bounded, variant, last), variantTerms(withSet, variant, last)) << min;
    }
}

TEST(Variants, AnOctalGameThatNeverSplitsHasThem)
{
    expectBothVariants(makeGame({{.kind = "octal", .texts = {{"octal", "0.123"}}}}), 100, [](Heap n, Heap take) {
        return take == 1 ? n == 1 : take == 2 ? n > 2 : take == 3;
    });
}

TEST(Variants, AGameThatSplitsRefusesThemByName)
{
    EXPECT_THAT(errorOf([] { makeGame({{.kind = "octal", .variant = Variant::Misere}}); }),
                HasSubstr("misère values (--misere) are not offered for a game that splits heaps"));
    EXPECT_THAT(errorOf([] { makeGame({{.kind = "octal", .variant = Variant::Pass}}); }), HasSubstr("--pass"));
}

TEST(Variants, AProvedPeriodHoldsFarBeyondItsProof)
{
    constexpr Heap last = 500;
    for (const auto& [least, even, odd] : {std::tuple(1, 3, 3), {2, 5, 5}, {1, 4, 6}, {3, 7, 2}, {2, 2, 9}}) {
        const RuleInput rule{.texts = {{"min", std::to_string(least)},
                                       {"max", "cycle(" + std::to_string(even) + "," + std::to_string(odd) + ")"}},
                             .edits = Edits().with({{Bound::Max, 40, 11}})};
        const auto allows = [&, min = least, most = std::array{even, odd}](Heap n, Heap take) {
            return take >= min && take <= (n == 40 ? 11 : most[n % 2]);
        };
        for (const Variant variant : {Variant::Misere, Variant::Pass}) {
            const auto expected = (variant == Variant::Pass ? brute::passValues : brute::misereValues)(last, allows);
            const std::optional<ProvedPeriod> period =
                withVariant(makeGame({rule}), variant)->theory().provedPeriod(250, {});
            ASSERT_TRUE(period) << describe(rule);
            for (Heap n = 0; n <= last; ++n) ASSERT_EQ(period->valueOf(n), expected[n]) << describe(rule);
            EXPECT_EQ(termsOf(*withVariant(makeGame({rule}), variant)->values(9000, {}).terms, {0, last}), expected);
        }
    }
}

TEST(Variants, ClaimNoTheoremOfTheNormalGame)
{
    for (const Variant variant : {Variant::Misere, Variant::Pass}) {
        const HeapGamePointer game = makeGame({{.texts = {{"max", "n/2"}}, .variant = variant}});
        const Theorems theorems = game->theory().theorems(game->values(200, {}).terms, {});
        EXPECT_FALSE(theorems.fractal || theorems.period || theorems.scale || theorems.recurrences || theorems.growth);
        EXPECT_TRUE(theorems.rays.empty() && game->theory().quickTheorems().rays.empty());
        ASSERT_EQ(theorems.statements.size(), 1U);
        EXPECT_EQ(theorems.statements[0].topic, Statement::Topic::Variant);
    }
}

} // namespace
} // namespace grundyscope
