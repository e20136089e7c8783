#include "core/rules/far_bounds.h"

#include "core/base/input_error.h"
#include "core/formula/expression.h"

#include <algorithm>
#include <cmath>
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

std::optional<double> farShareOfMax(const Rule& rule, const Progress& progress)
{
    constexpr double tolerance = 1e-3;
    const std::vector<BoundsAtHeap> samples = sampleFarBounds(rule, 1'234'567'890'123, progress);
    if (samples.size() < 4) return std::nullopt;
    const auto shareOf = [](Heap take, Heap heap) { return static_cast<double>(take) / static_cast<double>(heap); };
    const double share = shareOf(samples.back().bounds.max, samples.back().heap);
    const auto agrees = [&](const BoundsAtHeap& far) {
        return std::abs(shareOf(far.bounds.max, far.heap) - share) < tolerance * share * (1 - share) &&
               shareOf(far.bounds.min, far.heap) < tolerance * share;
    };
    return share > tolerance && std::ranges::all_of(samples, agrees) ? std::optional(share) : std::nullopt;
}

} // namespace grundyscope
