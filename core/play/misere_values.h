#pragma once

#include "core/play/rule_values.h"

namespace grundyscope {

/// What is known of one rule's heaps in misère play. g⁻ is the mex value with 1 for a heap with no move.
struct MisereValues {
    Heap boutonUpTo = 0;        ///< Up to here every heap with g = 0 and a move can move to g = 1.
    Heap tameUpTo = 0;          ///< Up to here every pair (g, g⁻) is (0, 1), (1, 0) or (k, k).
    Heap cappedUpTo = -1;       ///< Up to here `capped` answers.
    HeapValuesPointer capped{}; ///< g⁻ where that is 0 or 1, else above 1. May be none under Bouton's condition.
};

/// O(1) a heap, over the edits alone where a theorem covers the rest, and over a few periods where g has one.
MisereValues misereValuesFor(const RuleValues& normal, const Progress& progress = {});

} // namespace grundyscope
