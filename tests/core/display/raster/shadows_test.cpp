#include "core/display/raster/shadows.h"
#include "tests/core/games/sample_families.h"
#include "tests/support/brute_variants.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

/// The shadows of each heap are the values of its options, so its dot is their lowest gap.
void expectShadowsOfOptions(const Results& results, const GameValues& values, HeapRange heaps)
{
    const HeapRange allValues{0, 2 * results.lastHeap()}, someValues{1, 3};
    for (const HeapRange rows : {allValues, someValues}) {
        std::map<Heap, std::set<std::uint32_t>> shaded;
        for (const Shadow& shadow : shadowsOf(results, heaps, rows, {}).value_or(std::vector<Shadow>())) {
            for (Heap heap = shadow.heaps.first; heap <= shadow.heaps.last; ++heap) {
                ASSERT_TRUE(shaded[heap].insert(shadow.value).second);
                if (shadow.source == Shadow::noHeap) continue;
                ASSERT_EQ(results.g()->at(shadow.source), shadow.value);
                ASSERT_TRUE(results.game()->allows({.take = heap - shadow.source}, heap));
            }
        }
        for (Heap heap = heaps.first; heap <= heaps.last; ++heap) {
            std::set<std::uint32_t> expected = valuesOfOptions(*results.game(), values, heap), column;
            std::erase_if(expected, [&](Heap value) { return !rows.contains(value); });
            ASSERT_EQ(shaded[heap], expected) << "heap " << heap;
            if (rows == allValues) {
                ASSERT_EQ(brute::leastMissing(shaded[heap]), results.g()->at(heap));
            }
            for (const HeapRange stretch : valuesReachedFrom(heap, results, rows, {}))
                for (Heap value = stretch.first; value <= stretch.last; ++value) column.insert(value);
            ASSERT_EQ(column, expected) << "heap " << heap;
        }
    }
}

TEST(Shadows, HaveEveryDotAsTheirLowestGapInEveryFamilyAndVariant)
{
    constexpr Heap lastHeap = 60;
    forEachSampleGame(1935, lastHeap, [&](const RuleInput& rule, const HeapGamePointer& game, int round) {
        expectShadowsOfOptions(Results(rule, game, lastHeap), game->values(lastHeap, {}), {Heap{3} * round, lastHeap});
    });
}

TEST(Shadows, OfOneHeapKeepItsGapAmongAMillionValues)
{
    // Its options are 1,000,001 heaps in a row, whose values are 0 to 1,000,001 but for its own.
    const ResultsPointer half = computeResults({.texts = {{"max", "n/2"}}}, 2'000'003, {});
    const Heap gap = half->g()->at(2'000'003);
    EXPECT_THAT(valuesReachedFrom(2'000'003, *half, {0, 1'000'001}, {}),
                testing::ElementsAre(HeapRange{0, gap - 1}, HeapRange{gap + 1, 1'000'001}));
    EXPECT_FALSE(shadowsOf(*half, {0, 9999}, {0, 100'000}, {}).has_value());
}

} // namespace
} // namespace grundyscope
