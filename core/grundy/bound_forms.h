#pragma once

// What the form of a rule's formulas proves about its bounds at every heap, however large.
// Nothing is guessed from samples: a fact that is absent claims nothing, and tables have none.

#include "core/formula/forms/real_slope.h"
#include "core/rules/rule.h"

#include <optional>

namespace grundyscope {

enum class Boundedness { Unknown, Bounded, Unbounded };

/// Of a bound f in force: rounded, clamped and with its edits.
/// With min = 1 and a max that never falls, g is fractal exactly when f and n − f are both Unbounded.
struct BoundGrowth {
    bool neverFalls = false;
    Boundedness bound = Boundedness::Unknown; ///< Of f.
    Boundedness rest = Boundedness::Unknown;  ///< Of n − f, upward.
};

/// Takes about a millisecond, plus a look at each edit and at the heaps before the form settles, 2²⁰ at most.
BoundGrowth growthOf(const Rule& rule, Bound bound, const Progress& progress = {});

/// Whether its form shows that max is bounded. Takes about a millisecond.
bool maxIsBounded(const Rule& rule);

/// Of the formula alone: it holds at every heap that has no edit.
std::optional<RealSlope> realSlopeOf(const Rule& rule, Bound bound);

/// Whether the formula is floor(√n) at every heap, however it is spelt.
bool isSquareRoot(const Rule& rule, Bound bound);

} // namespace grundyscope
