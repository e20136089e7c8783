#pragma once

#include "core/formula/binding.h"
#include "core/formula/forms/shape.h"

namespace grundyscope::formulas {

// What the form of an expression proves about its value at every n ≥ 1. All are O(nodes).

/// A period of the value, not always the least. None if none shows, or it would pass 2⁵².
std::optional<Heap> provedPeriodOf(const Expression& expression, const Constants& constants);

/// The same for n ≥ firstHeap alone, where a min or a condition may have settled, and 2ⁿ repeats under a remainder.
/// Throws NothingProved where its numbers grow too long.
std::optional<Heap> provedPeriodFrom(Expression expression, Heap firstHeap, const Progress& progress);

/// Requires a whole value. None if the form is not linear, or a coefficient would not fit.
std::optional<Shape::Linear> linearFormOf(const Expression& expression, const Constants& constants);

} // namespace grundyscope::formulas
