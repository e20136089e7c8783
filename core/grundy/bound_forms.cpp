#include "core/grundy/bound_forms.h"

#include "core/base/input_error.h"
#include "core/formula/forms/growth_form.h"
#include "core/formula/forms/root_form.h"
#include "core/rules/bound_reader.h"

#include <algorithm>
#include <limits>

namespace grundyscope {
namespace {

/// What a formula alone proves. It never falls from `risingFrom` on.
struct FormulaGrowth {
    std::optional<Heap> risingFrom{};
    Boundedness bound = Boundedness::Unknown;
    Boundedness rest = Boundedness::Unknown;
};

Boundedness boundednessOf(const formulas::Estimate& x)
{
    if (x.tendsToInfinity()) return Boundedness::Unbounded;
    return x.isBoundedAbove() ? Boundedness::Bounded : Boundedness::Unknown;
}

std::optional<Heap> firstHeapOfRising(const formulas::Expression& expression, const Progress& progress)
{
    for (Heap first = 1; first <= Heap{1} << 20; first *= 16) {
        const auto from = static_cast<double>(first);
        const std::optional<formulas::Estimate> step = formulas::growthOfNodes(expression, from, progress).back().step;
        if (step && formulas::Estimator(from).isAtLeastZero(*step)) return first;
    }
    return std::nullopt;
}

FormulaGrowth growthOfFormula(const RoundedFormula& formula, Bound bound, const Progress& progress)
{
    const Shape& shape = formula.shape();
    if (shape.atLeastHeap && bound == Bound::Max) return {1, Boundedness::Unbounded, Boundedness::Bounded};
    if (const auto& line = shape.linear)
        return {line->slope >= 0 ? std::optional<Heap>(1) : std::nullopt,
                line->slope > 0 ? Boundedness::Unbounded : Boundedness::Bounded,
                line->slope < line->divisor ? Boundedness::Unbounded : Boundedness::Bounded};

    // No finite number of heaps decides what is bounded, so this may start where every threshold is behind.
    constexpr double farHeap = 0x1p128;
    const formulas::Growth far = formulas::growthOfNodes(formula.expression(), farHeap, progress).back();
    FormulaGrowth growth;
    if (far.value) {
        const formulas::Estimate rest = formulas::Estimate::ofHeap() - *far.value;
        growth.bound = boundednessOf(*far.value);
        growth.rest = boundednessOf(rest);

        // While f stands still, n − f climbs; and f stands still for longer and longer.
        if (far.changesRarely && (-rest).isBoundedAbove()) growth.rest = Boundedness::Unbounded;
    }
    if (shape.periodic) growth = {std::nullopt, Boundedness::Bounded, Boundedness::Unbounded};
    if (far.step && formulas::Estimator(farHeap).isAtLeastZero(*far.step))
        growth.risingFrom = firstHeapOfRising(formula.expression(), progress);
    return growth;
}

/// Looks for a fall of the bound in force among the finitely many heaps that the form does not speak for.
class FallSearch {
public:
    FallSearch(const Rule& rule, Bound bound, const Progress& progress)
        : edits_(rule.edits()), bound_(bound), reader_(*rule.formula(bound), progress), progress_(progress)
    {}

    /// False too if it would take long: the first heaps of some formulas each need exact arithmetic.
    bool risesUpTo(Heap last)
    {
        constexpr Heap mostExactHeaps = 20'000;
        Heap exactHeaps = 0;
        Heap before = 0;
        std::vector<std::int32_t> block;
        for (Heap first = 1; first <= last; first += std::ssize(block)) {
            block.resize(std::min<Heap>(2048, last - first + 1));
            reader_.read(first, block, 0);
            for (Heap heap = first; heap < first + std::ssize(block); ++heap) {
                const Heap read = block[heap - first];
                const bool isCapped = read == FormulaReader::cap && bound_ == Bound::Min;
                const bool isEdited = edits_.at(bound_, heap).has_value();
                const bool needsExact = !isEdited && (read == FormulaReader::undecided || isCapped);
                if (needsExact && ++exactHeaps > mostExactHeaps) return false;
                const Heap value = isEdited || needsExact ? inForceAt(heap) : clamped(heap, read);
                if (value < before) return false;
                before = value;
            }
        }
        return true;
    }

    bool risesAroundEdits()
    {
        return std::ranges::all_of(edits_.of(bound_), [&](const Edit& edit) {
            progress_.check();
            if (edit.heap == 0) return true;
            const Heap value = clamped(edit.heap, edit.value);
            return edit.heap < std::numeric_limits<Heap>::max() && value <= inForceAt(edit.heap + 1) &&
                   (edit.heap == 1 || inForceAt(edit.heap - 1) <= value);
        });
    }

private:
    Heap clamped(Heap heap, Heap value) const
    {
        return bound_ == Bound::Max ? std::clamp<Heap>(value, 0, heap) : std::max<Heap>(value, 1);
    }

    Heap inForceAt(Heap heap)
    {
        const std::optional<Heap> edit = edits_.at(bound_, heap);
        const Heap value = clamped(heap, edit ? *edit : reader_.at(heap, rangeInForce(bound_, heap)));
        // Larger values all read as this one, which would hide a fall among them.
        if (value == std::numeric_limits<Heap>::max()) throw formulas::NothingProved();
        return value;
    }

    const Edits& edits_;
    Bound bound_;
    FormulaReader reader_;
    const Progress& progress_;
};

} // namespace

BoundGrowth growthOf(const Rule& rule, Bound bound, const Progress& progress)
{
    if (rule.formula(bound) == nullptr) return {};
    try {
        const FormulaGrowth formula = growthOfFormula(*rule.formula(bound), bound, progress);
        FallSearch search(rule, bound, progress);
        return {formula.risingFrom && search.risesAroundEdits() && search.risesUpTo(*formula.risingFrom), formula.bound,
                formula.rest};
    } catch (const formulas::NothingProved&) {
        return {};
    } catch (const InputError&) {
        return {}; // A heap with no bound.
    }
}

bool maxIsBounded(const Rule& rule)
{
    try {
        const RoundedFormula* max = rule.formula(Bound::Max);
        return max != nullptr && growthOfFormula(*max, Bound::Max, {}).bound == Boundedness::Bounded;
    } catch (const formulas::NothingProved&) {
        return false;
    }
}

std::optional<RealSlope> realSlopeOf(const Rule& rule, Bound bound)
{
    return rule.formula(bound) != nullptr ? realSlopeOf(*rule.formula(bound)) : std::nullopt;
}

bool isSquareRoot(const Rule& rule, Bound bound)
{
    if (rule.formula(bound) == nullptr) return false;
    const std::optional<formulas::RootForm> form = formulas::rootFormOf(rule.formula(bound)->expression(), 1);
    return form && !form->isStrict && form->polynomial == std::vector<mpq_class>{0, 0, 1};
}

} // namespace grundyscope
