#pragma once

#include "core/rules/rule.h"
#include "core/sequence/patterns/period.h"

#include <numeric>

namespace grundyscope {

/// From `firstHeap` on, which lies past the last edit, the moves of every heap follow from n mod `period`, and take no
/// more than `memory`.
struct RepeatingBounds {
    Heap firstHeap = 1;
    Heap period = 1;
    Heap memory = 1;

    /// Below `memory`, max is clamped to the heap and does not repeat.
    Heap firstUnclamped() const { return std::max(firstHeap, memory); }
    /// From there on g(n) follows from n mod `period` and the last `memory` values. Once those recur, all later do.
    Certificate certificate() const { return {firstUnclamped() - memory, memory, period}; }
    /// For values that also depend on another sequence, as those with a pass do on the normal ones.
    RepeatingBounds inStepWith(const Period& other) const
    {
        return {std::max(firstHeap, other.start), std::lcm(period, other.length), memory};
    }
};

/// None unless the formulas show it with all three numbers up to `longest`. Unlike a Shape, it allows for bounds that
/// repeat only in the end, as min(n/2, 10) and 2^n % 12 do, and for a min that outgrows a repeating max.
std::optional<RepeatingBounds> repeatingBoundsOf(const Rule& rule, Heap longest, const Progress& progress = {});

} // namespace grundyscope
