#pragma once

#include "core/base/heap.h"

#include <optional>

namespace grundyscope {

/// What a formula's form proves about a bound at every n ≥ 1, after rounding and before clamping.
/// Clamps that the formula spells out count as the game's own: max = min(n, 5) has the shape of 5.
/// Each part is a proof, never a guess from samples; a part that is absent claims nothing.
struct Shape {
    /// bound(n + period) = bound(n), and bound(n) ≤ largest. A constant has period 1 and equals `largest`.
    struct Periodic {
        Heap period = 1;
        Heap largest = 0;
    };

    /// bound(n) = floor((slope·n + offset) / divisor), with divisor > 0. A constant has slope 0.
    struct Linear {
        __extension__ using Offset = __int128;

        Heap slope = 0;
        Offset offset = 0; ///< offset / divisor fits a Heap.
        Heap divisor = 1;
    };

    std::optional<Periodic> periodic{};
    std::optional<Linear> linear{};
    bool atLeastHeap = false; ///< bound(n) ≥ n, as for `n`, `2n` and `inf`.
};

} // namespace grundyscope
