#pragma once

#include "core/formula/expression.h"

#include <optional>
#include <vector>

namespace grundyscope::formulas {

/// A formula solved for n: it is at least v exactly where n ≥ P(v), or n > P(v). For floor(√n), P(v) = v².
struct RootForm {
    std::vector<mpq_class> polynomial{0, 1}; ///< P, from its constant term up. It rises, and is convex.
    bool isStrict = false;
};

/// For a chain of roots, roundings and arithmetic with fractions; None for any other form. It holds for whole
/// v ≥ firstValue, and at the heaps from any one on at which the formula has a value.
std::optional<RootForm> rootFormOf(const Expression& expression, const mpq_class& firstValue);

} // namespace grundyscope::formulas
