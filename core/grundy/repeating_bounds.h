#pragma once

#include "core/grundy/repeated_state.h"

namespace grundyscope {

/// From `firstHeap` on, which lies past the last edit, the moves of every heap follow from n mod state.period, and take
/// no more than state.memory.
struct RepeatingBounds {
    Heap firstHeap = 1;
    engine::StateSize state{};
};

/// None unless the formulas show it with all three numbers up to `longest`. Unlike a Shape, it allows for bounds that
/// repeat only in the end, as min(n/2, 10) and 2^n % 12 do, and for a min that outgrows a repeating max.
std::optional<RepeatingBounds> repeatingBoundsOf(const Rule& rule, Heap longest, const Progress& progress = {});

} // namespace grundyscope
