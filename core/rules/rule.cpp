#include "core/rules/rule.h"

#include "core/base/input_error.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace grundyscope {
namespace {

constexpr Heap largestHeap = std::numeric_limits<Heap>::max();

const char* nameOf(Bound bound)
{
    return bound == Bound::Min ? "min" : "max";
}

/// Runs `action`, and says of any error which bound it is about.
template <class Action> auto about(Bound bound, Action action)
{
    try {
        return action();
    } catch (const InputError& error) {
        throw error.in(nameOf(bound));
    }
}

Heap roundedCell(const BoundTables& tables, Bound bound, Heap heap)
{
    const double cell = bound == Bound::Min ? std::ceil(tables.min[heap]) : std::floor(tables.max[heap]);
    if (std::isnan(cell))
        throw InputError(fmt::format("no value at n = {0}: this.{1}[{0}] is not a number (NaN)", heap, nameOf(bound)),
                         {.source = "script"});
    if (std::abs(cell) < 0x1p63) return static_cast<Heap>(cell);
    return cell > 0 ? largestHeap : -largestHeap;
}

} // namespace

Rule::Rule(const Formula& min, const Formula& max, const ParameterValues& parameters, const Progress& progress)
    : source_(Formulas{about(Bound::Min, [&] { return WholeFormula(min, parameters, Rounding::Up, progress); }),
                       about(Bound::Max, [&] { return WholeFormula(max, parameters, Rounding::Down, progress); })})
{}

Rule::Rule(BoundTables tables) : source_(std::make_shared<const BoundTables>(std::move(tables))) {}

Rule Rule::withEdits(Edits edits) const
{
    Rule edited = *this;
    edited.edits_ = std::move(edits);
    return edited;
}

const Edits& Rule::edits() const
{
    return edits_;
}

Heap Rule::lastHeap() const
{
    if (std::holds_alternative<Formulas>(source_)) return largestHeap;
    const BoundTables& tables = *std::get<1>(source_);
    return std::min(std::ssize(tables.min), std::ssize(tables.max)) - 1;
}

Heap Rule::unclampedAt(Bound bound, Heap heap, const Progress& progress) const
{
    if (const auto edit = edits_.at(bound, heap)) return *edit;
    if (const auto* formulas = std::get_if<Formulas>(&source_))
        return about(bound, [&] { return (*formulas)[static_cast<std::size_t>(bound)].at(heap, progress); });
    return roundedCell(*std::get<1>(source_), bound, heap);
}

Bounds Rule::at(Heap heap, const Progress& progress) const
{
    if (heap == 0) return {};
    return {std::max<Heap>(unclampedAt(Bound::Min, heap, progress), 1),
            std::clamp<Heap>(unclampedAt(Bound::Max, heap, progress), 0, heap)};
}

void Rule::read(Heap first, std::span<Bounds> out, const Progress& progress) const
{
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = at(first + static_cast<Heap>(i), progress);
}

Shape Rule::shape(Bound bound) const
{
    const auto* formulas = std::get_if<Formulas>(&source_);
    return formulas != nullptr ? (*formulas)[static_cast<std::size_t>(bound)].shape() : Shape{};
}

} // namespace grundyscope
