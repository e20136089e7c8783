#pragma once

#include "core/formula/binding.h"

#include <optional>

namespace grundyscope::formulas {

/// The same formula with each remainder of a power, factorial or Fibonacci number taken on the way, so that no number
/// outgrows the modulus: (2^n + 1) % 7 becomes (PowerRemainder(2, n, 7) + 1) % 7. At a heap where that is not the
/// same, as under a negative exponent, the formula as typed still counts. None if there is no such remainder.
std::optional<Expression> withEarlyRemainders(const Expression& expression, const Constants& constants);

} // namespace grundyscope::formulas
