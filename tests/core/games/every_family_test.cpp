#include "core/games/families.h"
#include "core/games/last_take_values.h"
#include "core/rules/rule.h"
#include "tests/support/brute_variants.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

TEST(EveryFamily, HasValuesThatAreTheMexOfItsOptions)
{
    constexpr Heap lastHeap = 60;
    const ScriptRunner takesOneToThree = [](const std::string&, Heap last, const Progress&) {
        return BoundTables{std::vector(last + 1, 1.0), std::vector(last + 1, 3.0)};
    };
    for (const Family& family : families()) {
        RuleInput rule{.kind = family.kind};
        for (const Field& field : family.fields)
            if (family.example.contains(field.key)) rule.setText(field, family.example.at(field.key));
        const HeapGamePointer game = makeGame({rule, lastHeap, takesOneToThree});
        const GameValues values = game->values(lastHeap, {});
        for (Heap heap = 0; heap <= lastHeap; ++heap) {
            std::set<std::uint32_t> reached;
            for (const Move& move : firstMovesOf(game->optionsOf(heap, 1000), heap, 10'000)) {
                const auto valueOf = [&](Heap left) {
                    return values.byLastTake ? values.byLastTake->at(left, move.take) : values.terms->at(left);
                };
                reached.insert(valueAfter(move, heap, valueOf));
            }
            ASSERT_EQ(values.terms->at(heap), brute::leastMissing(reached)) << family.kind << ", heap " << heap;
        }
    }
}

} // namespace
} // namespace grundyscope
