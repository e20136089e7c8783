#pragma once

// The sparse space (Winning Ways, chapter 4). Call a value common if it has an odd number of ones under a mask, and
// else rare. The xor of two common values is rare, so only a split with a rare heap in it can give a common value.
// In many games some mask leaves very few heaps rare.

#include "core/games/octal/methods/known_heaps.h"

namespace grundyscope {

/// A division of the heaps into rare and common ones.
struct SparseMask {
    Term bits = 0;

    /// If all takes that split have one parity, the argument also holds with heap + take added to the count of ones.
    bool countsHeap = false;
    bool takesAreOdd = false; ///< Set only with `countsHeap`.

    bool isCommon(Term value, Heap heap) const
    {
        return ((std::popcount(value & bits) + (countsHeap ? heap : 0) + (takesAreOdd ? 1 : 0)) & 1) != 0;
    }

    bool operator==(const SparseMask&) const = default;
};

namespace octal {

/// How many even and how many odd heaps have each value, which is all that the choice of a mask needs.
class ValueCounts {
public:
    /// Counts a run of heaps that starts at `first`.
    template <class Value> void add(Heap first, std::span<const Value> values)
    {
        Value largest = 0;
        for (const Value value : values) largest = std::max(largest, value);
        counts_.resize(std::max(counts_.size(), 2 * std::bit_ceil(std::size_t{largest} + 1)));
        for (const Value value : values) ++counts_[2 * std::size_t{value} + (first++ & 1)];
    }

    /// The mask that leaves the fewest of these heaps rare, and the smallest such. O(V log V) for values below V.
    SparseMask bestMask(const Takes& takes) const;

    Heap rareUnder(const SparseMask& mask) const;

private:
    std::vector<Heap> counts_ = std::vector<Heap>(4); ///< At 2 · value + parity of the heap.
};

} // namespace octal
} // namespace grundyscope
