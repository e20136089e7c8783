#pragma once

#include "core/base/heap.h"

#include <algorithm>
#include <cstdint>

namespace grundyscope {

/// Holds the product of two heaps.
__extension__ using WideHeap = __int128;

/// Stands for a heap that does not exist: it is larger than every Heap.
constexpr WideHeap noSuchHeap = WideHeap{1} << 63;

/// Requires divisor > 0.
inline WideHeap floorQuotient(WideHeap dividend, WideHeap divisor)
{
    // Single steps spend nearly all their time here, and a 64-bit division is much the cheaper.
    if ((dividend | divisor) >> 64 == 0)
        return static_cast<std::uint64_t>(dividend) / static_cast<std::uint64_t>(divisor);
    return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

/// floor((slope·n + offset) / divisor), with divisor > 0.
struct WideLine {
    std::int64_t slope = 0;
    WideHeap offset = 0;
    std::int64_t divisor = 1;

    WideHeap numeratorAt(WideHeap heap) const { return slope * heap + offset; }
    WideHeap at(WideHeap heap) const { return floorQuotient(numeratorAt(heap), divisor); }

    /// The least heap at which it is at least `height`, or noSuchHeap. Requires slope ≥ 0.
    WideHeap firstReaching(WideHeap height) const
    {
        const WideHeap lacking = divisor * height - offset;
        if (lacking <= 0) return 0;
        return slope == 0 ? noSuchHeap : std::min(noSuchHeap, floorQuotient(lacking - 1, slope) + 1);
    }
};

} // namespace grundyscope
