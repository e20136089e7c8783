#include "core/rules/far_bounds.h"

#include "core/base/input_error.h"
#include "core/formula/expression.h"

#include <algorithm>
#include <set>

namespace grundyscope {
namespace {

bool isQuickAtAnyHeap(const RoundedFormula* formula)
{
    const auto isSlow = [](const formulas::Node& node) {
        const formulas::Traits& traits = formulas::traitsOf(node.operation);
        return node.varies && (traits.isSlowFarOut() || (traits.isOfWholeNumbers() && traits.has(formulas::GrowsFast)));
    };
    return formula != nullptr && std::ranges::none_of(formula->expression().nodes, isSlow);
}

} // namespace

std::vector<BoundsAtHeap> sampleFarBounds(const Rule& rule, Heap first, const Progress& progress)
{
    if (!isQuickAtAnyHeap(rule.formula(Bound::Min)) || !isQuickAtAnyHeap(rule.formula(Bound::Max))) return {};

    constexpr Heap farthest = Heap{1} << 60;
    constexpr std::size_t mostEdits = 8;
    std::set<Heap> heaps;
    for (Heap heap = first; heap <= farthest; heap = 4 * heap + 1) heaps.insert(heap);
    for (const Bound bound : {Bound::Min, Bound::Max}) {
        const std::span<const Edit> edits = rule.edits().of(bound, {first + 1, farthest});
        for (const Edit& edit : edits.first(std::min(edits.size(), mostEdits)))
            heaps.insert({edit.heap - 1, edit.heap, edit.heap + 1});
    }

    std::vector<BoundsAtHeap> samples;
    for (const Heap heap : heaps) {
        try {
            const Bounds bounds = rule.at(heap, progress);
            samples.push_back({heap, bounds});
        } catch (const InputError&) {
            break; // The game ends before a heap that has no bounds.
        }
    }
    return samples;
}

} // namespace grundyscope
