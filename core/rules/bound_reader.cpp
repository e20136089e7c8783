#include "core/rules/bound_reader.h"

#include "core/base/input_error.h"
#include "core/base/vectors.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace grundyscope {
namespace {

std::int32_t leastOf(Bound bound)
{
    return bound == Bound::Min ? 1 : 0;
}

std::int32_t narrowed(Bound bound, Heap value)
{
    return static_cast<std::int32_t>(std::clamp<Heap>(value, leastOf(bound), FormulaReader::cap));
}

/// Requires a number.
Heap roundedCell(Bound bound, double cell)
{
    if (std::abs(cell) < 0x1p63) return static_cast<Heap>(bound == Bound::Min ? std::ceil(cell) : std::floor(cell));
    return (cell > 0 ? 1 : -1) * std::numeric_limits<Heap>::max();
}

} // namespace

HeapRange rangeInForce(Bound bound, Heap heap)
{
    return {leastOf(bound), bound == Bound::Min && heap < std::numeric_limits<Heap>::max() ? heap + 1 : heap};
}

std::optional<Heap> constantOf(const Shape& shape)
{
    return shape.periodic && shape.periodic->period == 1 ? std::optional(shape.periodic->largest) : std::nullopt;
}

BoundReader::BoundReader(const Rule& rule, const Progress& progress) : rule_(rule)
{
    for (const Bound bound : {Bound::Min, Bound::Max})
        if (const RoundedFormula* formula = rule.formula(bound))
            formulas_[static_cast<std::size_t>(bound)].emplace(*formula, progress);
}

void BoundReader::read(Heap first, std::span<std::int32_t> min, std::span<std::int32_t> max)
{
    const bool hasAllMins = min.empty() || readQuickly(Bound::Min, first, min);
    const bool hasAllMaxes = readQuickly(Bound::Max, first, max);
    if (!hasAllMins || !hasAllMaxes) {
        for (Heap i = 0; i < std::ssize(max); ++i) {
            if (!hasAllMins && min[i] == FormulaReader::undecided)
                min[i] = narrowed(Bound::Min, unclampedAt(Bound::Min, first + i));
            if (max[i] == FormulaReader::undecided) max[i] = narrowed(Bound::Max, unclampedAt(Bound::Max, first + i));
        }
    }

    withBestVectors([=] {
        auto heap = static_cast<std::int32_t>(first);
        for (std::int32_t& most : max) most = std::min(most, heap++);
    });
}

std::optional<std::int32_t> BoundReader::constantMin(HeapRange heaps) const
{
    const std::optional<Heap> min = constantOf(rule_.shape(Bound::Min));
    if (!min || !rule_.edits().of(Bound::Min, heaps).empty()) return std::nullopt;
    return narrowed(Bound::Min, *min);
}

Heap BoundReader::unclampedAt(Bound bound, Heap heap)
{
    if (const auto edit = rule_.edits().at(bound, heap)) return *edit;
    try {
        if (auto& formula = formulas_[static_cast<std::size_t>(bound)])
            return formula->at(heap, rangeInForce(bound, heap));
    } catch (const InputError& error) {
        throw error.in(fieldOf(bound));
    }

    const double cell = tableOf(bound)[heap];
    if (std::isnan(cell))
        throw InputError(fmt::format("no value at n = {0}: this.{1}[{0}] is not a number (NaN)", heap, fieldOf(bound)),
                         {.source = "script"});
    return roundedCell(bound, cell);
}

/// Returns whether no heap is left undecided.
bool BoundReader::readQuickly(Bound bound, Heap first, std::span<std::int32_t> out)
{
    bool isDecided = true;
    if (bound == Bound::Max && rule_.shape(bound).atLeastHeap) {
        withBestVectors([out] { std::ranges::fill(out, FormulaReader::cap); });
    } else if (auto& formula = formulas_[static_cast<std::size_t>(bound)]) {
        isDecided = formula->read(first, out, leastOf(bound));
    } else {
        const double* cells = tableOf(bound).data() + first;
        for (std::size_t i = 0; i < out.size(); ++i) {
            isDecided &= !std::isnan(cells[i]);
            out[i] = std::isnan(cells[i]) ? FormulaReader::undecided : narrowed(bound, roundedCell(bound, cells[i]));
        }
    }

    for (const Edit& edit : rule_.edits().of(bound, {first, first + std::ssize(out) - 1}))
        out[edit.heap - first] = narrowed(bound, edit.value);
    return isDecided;
}

} // namespace grundyscope
