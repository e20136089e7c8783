#pragma once

#include "core/rules/rule.h"
#include "core/sequence/patterns/theorems.h"

namespace grundyscope {

/// What the theorems on min and max say of a rule, whose values are `g`. O(N).
Theorems theoremsOf(const Rule& rule, const SeriesPointer& g, const Progress& progress = {});

/// Those that follow from a max that is bounded, or from a bound that is a line: the scale, the rays, the recurrences.
/// Its cost does not grow with N.
Theorems quickTheoremsOf(const Rule& rule);

} // namespace grundyscope
