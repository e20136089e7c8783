#pragma once

#include "core/base/heap.h"
#include "core/base/large_array.h"
#include "core/sequence/series/series.h"

#include <array>
#include <cstdint>
#include <span>

namespace grundyscope {

inline constexpr Term valuesInSet = 256;

/// The values below valuesInSet, one bit each.
using ValueBits = std::array<std::uint64_t, valuesInSet / 64>;

/// Finds what many takes reach from a block of heaps, with one instruction for each take and value.
///
/// The terms are kept as planes: plane b has bit b of every value, one bit a heap. Shifted by a take, the planes give
/// the option of each heap of the block. From them come 16 masks for the low half of a value and 16 for the high half,
/// and the heaps whose option has the value 16h + l are those in both high[h] and low[l].
class NibblePlanes {
public:
    static constexpr Heap heapsInBlock = 256;

    explicit NibblePlanes(Heap lastHeap);

    /// Takes in the values of the heaps below `end`. Requires them to be below 256.
    void extendTo(Heap end, const Term* values);

    /// Writes what `takes` reach to the sets of the block of heaps from `first` on.
    /// Requires rising takes, and that all their options have been taken in.
    void gather(Heap first, std::span<const Heap> takes, ValueBits* sets) const;

private:
    std::size_t wordsInPlane_;
    LargeArray<std::uint64_t> words_;
    Heap known_ = 0;
    Term largest_ = 0; ///< No value above it is looked for.
};

} // namespace grundyscope
