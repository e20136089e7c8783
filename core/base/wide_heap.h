#pragma once

#include "core/base/heap.h"

#include <cstdint>

namespace grundyscope {

/// Holds the product of two heaps.
__extension__ using WideHeap = __int128;

/// Stands for a heap that does not exist: it is larger than every Heap.
constexpr WideHeap noSuchHeap = WideHeap{1} << 63;

/// Requires divisor > 0.
inline WideHeap floorQuotient(WideHeap dividend, WideHeap divisor)
{
    // Walks down a huge heap spend much of their time here, and a 64-bit division is much the cheaper.
    if ((dividend | divisor) >> 64 == 0)
        return static_cast<std::uint64_t>(dividend) / static_cast<std::uint64_t>(divisor);
    return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

} // namespace grundyscope
