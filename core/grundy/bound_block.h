#pragma once

#include "core/base/heap.h"

#include <cstdint>
#include <optional>

namespace grundyscope::engine {

/// What the methods' costs for a block depend on.
struct BlockProfile {
    Heap width = 0;      ///< Of all windows together.
    Heap innerWidth = 0; ///< Of those that do not begin at heap 0.
    Heap travel = 0;     ///< How far both ends move from each window to the next.
    Heap lastLeft = 0;   ///< The greatest left end.
    HeapRange rights;    ///< The least and the greatest right end, counting an empty window as ending before its left.
    bool leftsNeverFall = false;
    bool rightsNeverFall = false;
};

/// The clamped bounds of `size` heaps from `first` on. It does not own them.
struct BoundBlock {
    std::int32_t first = 1;
    std::int32_t size = 0;
    const std::int32_t* min = nullptr;
    const std::int32_t* max = nullptr;

    // Set by survey(), on the thread that has the bounds in its cache.
    bool isRegular = false; ///< min is 1, and max steps by 0 or 1.
    std::optional<BlockProfile> knownProfile{};

    Heap end() const { return first + size; }

    // The window of the i-th heap is the range of heaps that it can move to. It is empty if right < left.
    std::int32_t left(std::int32_t i) const { return first + i - max[i]; }
    std::int32_t right(std::int32_t i) const { return first + i - min[i]; }
    HeapRange window(std::int32_t i) const { return {left(i), right(i)}; }

    BoundBlock without(std::int32_t leading) const
    {
        return {first + leading, size - leading, min + leading, max + leading};
    }

    // Both require a block that is not empty.
    void survey();
    BlockProfile profile() const;
};

} // namespace grundyscope::engine
