#pragma once

#include "core/base/heap.h"

#include <cstddef>
#include <tuple>
#include <vector>

namespace grundyscope {

/// A move on one of several heaps.
struct Move {
    std::size_t heap = 0; ///< Its place among the heaps, from 0.
    Heap take = 0;
    Heap splitOff = 0;   ///< If the move splits the heap, the size of the first of the two; else 0.
    bool isPass = false; ///< Then it uses up the pass that the heaps share, and changes none.

    /// Whether it takes or splits anything.
    bool changesHeap() const { return take > 0 || splitOff > 0; }

    /// The heaps that it leaves of a heap of `size`, in their order on the table. Taking all leaves one heap of 0.
    std::vector<Heap> leaves(Heap size) const
    {
        return splitOff > 0 ? std::vector{splitOff, size - take - splitOff} : std::vector{size - take};
    }

    bool operator==(const Move&) const = default;

    /// By heap, then take, then the heaps left. So for one take, the splits come first.
    auto operator<=>(const Move& other) const
    {
        const auto key = [](const Move& move) {
            return std::tuple(move.heap, move.take, move.splitOff == 0, move.splitOff);
        };
        return key(*this) <=> key(other);
    }
};

} // namespace grundyscope
