#include "tests/core/games/sample_families.h"
#include "tests/support/brute_variants.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

TEST(EveryFamily, HasValuesThatAreTheMexOfItsOptionsInEveryVariant)
{
    constexpr Heap lastHeap = 60;
    std::set<std::string> kindsWithVariants;
    forEachSampleGame(1901, lastHeap, [&](const RuleInput& rule, const HeapGamePointer& game, int) {
        const GameValues values = game->values(lastHeap, {});
        for (Heap heap = 0; heap <= lastHeap; ++heap)
            ASSERT_EQ(values.terms->at(heap), brute::leastMissing(valuesOfOptions(*game, values, heap)))
                << "heap " << heap;
        if (rule.variant != Variant::Normal) kindsWithVariants.insert(rule.kind);
    });
    EXPECT_THAT(kindsWithVariants, testing::IsSupersetOf({"formula", "script", "takes", "octal"}));
}

} // namespace
} // namespace grundyscope
