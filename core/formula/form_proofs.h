#pragma once

#include "core/formula/binding.h"
#include "core/formula/shape.h"

namespace grundyscope::formulas {

// What the form of an expression proves about its value at every n ≥ 1. Both are O(nodes).

/// A period of the value, not always the least. None if none shows, or it would pass 2⁵².
std::optional<Heap> provedPeriodOf(const Expression& expression, const Constants& constants);

/// Requires a whole value. None if the form is not linear, or a coefficient would not fit.
std::optional<Shape::Linear> linearFormOf(const Expression& expression, const Constants& constants);

} // namespace grundyscope::formulas
