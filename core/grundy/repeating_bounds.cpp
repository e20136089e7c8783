#include "core/grundy/repeating_bounds.h"

#include "core/base/input_error.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/forms/form_proofs.h"
#include "core/formula/forms/growth_form.h"

#include <algorithm>

namespace grundyscope {
namespace {

struct RepeatingBound {
    Heap firstHeap = 1;
    Shape::Periodic periodic{};
};

/// A heap from which `holdsFrom` is true, within a factor of 2 of the least.
template <class Test> std::optional<Heap> earlyHeapFrom(Heap longest, Test holdsFrom)
{
    if (!holdsFrom(longest)) return std::nullopt;
    for (Heap first = 1; first < longest; first *= 2)
        if (holdsFrom(first)) return first;
    return longest;
}

/// Up to the reader's cap. Throws InputError if a heap has no value.
Heap largestValueOver(const RoundedFormula& formula, HeapRange heaps, const Progress& progress)
{
    FormulaReader reader(formula, progress);
    Heap largest = 0;
    std::vector<std::int32_t> block;
    for (Heap first = heaps.first; first <= heaps.last; first += std::ssize(block)) {
        block.resize(std::min<Heap>(2048, heaps.last - first + 1));
        reader.read(first, block, 0);
        for (Heap i = 0; i < std::ssize(block); ++i) {
            const bool isUndecided = block[i] == FormulaReader::undecided;
            largest = std::max<Heap>(largest, isUndecided ? reader.at(first + i) : block[i]);
        }
    }
    return largest;
}

std::optional<RepeatingBound> repetitionOf(const RoundedFormula& formula, Heap longest, const Progress& progress)
{
    if (formula.shape().periodic) return RepeatingBound{1, *formula.shape().periodic};
    const auto periodFrom = [&](Heap first) {
        return formulas::provedPeriodFrom(formula.expression(), first, progress);
    };
    const std::optional<Heap> first =
        earlyHeapFrom(longest, [&](Heap heap) { return periodFrom(heap).value_or(longest + 1) <= longest; });
    if (!first) return std::nullopt;
    const Heap period = periodFrom(*first).value();
    return RepeatingBound{*first, {period, largestValueOver(formula, {*first, *first + period - 1}, progress)}};
}

/// A min above every take leaves no move, whatever its value: for the game it is a constant.
std::optional<RepeatingBound> outgrowing(const RoundedFormula& min, Heap take, Heap longest, const Progress& progress)
{
    using namespace formulas;
    const std::optional<Heap> first = earlyHeapFrom(longest, [&](Heap heap) {
        const auto from = static_cast<double>(heap);
        const std::optional<Estimate> value = growthOfNodes(min.expression(), from, progress).back().value;
        return value && Estimator(from).isPositive(*value - Estimate::of(RationalRange::exactly(bigOf(take))));
    });
    return first ? std::optional(RepeatingBound{*first}) : std::nullopt;
}

} // namespace

std::optional<RepeatingBounds> repeatingBoundsOf(const Rule& rule, Heap longest, const Progress& progress)
{
    if (rule.formula(Bound::Max) == nullptr || longest < 1 || rule.edits().lastHeap() >= longest) return std::nullopt;
    try {
        const std::optional<RepeatingBound> max = repetitionOf(*rule.formula(Bound::Max), longest, progress);
        if (!max || max->periodic.largest > longest) return std::nullopt;
        std::optional<RepeatingBound> min = repetitionOf(*rule.formula(Bound::Min), longest, progress);
        if (!min) min = outgrowing(*rule.formula(Bound::Min), max->periodic.largest, longest, progress);
        if (!min) return std::nullopt;

        const Heap factor = min->periodic.period / std::gcd(min->periodic.period, max->periodic.period);
        if (factor > longest / max->periodic.period) return std::nullopt;
        return RepeatingBounds{std::max({min->firstHeap, max->firstHeap, rule.edits().lastHeap() + 1}),
                               factor * max->periodic.period, std::max<Heap>(max->periodic.largest, 1)};
    } catch (const formulas::NothingProved&) {
        return std::nullopt;
    } catch (const InputError&) {
        return std::nullopt; // A heap with no bound.
    }
}

} // namespace grundyscope
