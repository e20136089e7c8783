#include "tests/core/games/sample_families.h"
#include "tests/support/brute_variants.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

TEST(EveryFamily, HasValuesThatAreTheMexOfItsOptionsInEveryVariant)
{
    constexpr Heap lastHeap = 60;
    std::mt19937 random(1901);
    const ScriptRunner script = [&](const std::string&, Heap last, const Progress&) {
        return randomTables(last, random);
    };
    std::set<std::string> kindsWithVariants;
    for (const Family& family : families()) {
        for (int round = 0; round < 12; ++round) {
            RuleInput rule = sampleRuleOf(family, round, random);
            for (const Variant variant : {Variant::Normal, Variant::Misere, Variant::Pass}) {
                rule.variant = variant;
                SCOPED_TRACE(family.kind + ": " + describe(rule));
                const HeapGamePointer game = makeGame({rule, lastHeap, script});
                const GameValues values = game->values(lastHeap, {});
                for (Heap heap = 0; heap <= lastHeap; ++heap)
                    ASSERT_EQ(values.terms->at(heap), brute::leastMissing(valuesOfOptions(*game, values, heap)))
                        << "heap " << heap;
                if (game->offers().splitting != nullptr || game->offers().lastTake != nullptr) break;
                kindsWithVariants.insert(family.kind);
            }
        }
    }
    EXPECT_THAT(kindsWithVariants, testing::IsSupersetOf({"formula", "script", "takes", "octal"}));
}

} // namespace
} // namespace grundyscope
