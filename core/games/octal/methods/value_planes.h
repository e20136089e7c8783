#pragma once

// Which common values do the splits with a rare heap give? This answers for 32 heaps and 8 values an instruction.
//
// Number the common values in order: that is their rank, and the rank of an xor is the xor of the ranks. Plane p has a
// byte for each recent heap, whose bit b says that the heap has the common value of rank 8p + b. A rare heap of rank
// 8q + c, split off after some take, always leaves the heap that lies a fixed distance back. So it gives plane p of a
// run of heaps the bytes of plane p xor q, from that far back, with bit b moved to b xor c. All bytes with the same c
// are ORed first, so bits are moved only seven times.
//
// Invariant: the planes hold exactly the common heaps among the last `window` that were recorded.

#include "core/base/heap.h"
#include "core/base/large_array.h"

#include <array>
#include <vector>

namespace grundyscope::octal {

class ValuePlanes {
public:
    /// Heaps are recorded a row at a time. Rare heaps at least a tile back are gathered for a whole tile at once.
    static constexpr Heap heapsPerRow = 32;
    static constexpr Heap heapsPerTile = 256;

    /// Holds `planes` planes of `window` heaps, a power of two, and gathers the first `gathered` of them.
    ValuePlanes(std::size_t planes, std::size_t gathered, Heap window);

    /// Requires heapsPerRow ≤ distance, and distance + heapsPerTile ≤ window.
    void addRareHeap(Heap distance, std::uint32_t rank);

    /// Puts the reads in the order of their addresses, which is kinder to the cache.
    void sortReads();

    /// Forgets what stood in the place of the row from `first` on. Call it before that row's heaps are recorded.
    void clearRow(Heap first);

    void record(Heap heap, std::uint32_t rank)
    {
        const auto place = static_cast<std::size_t>(heap & (window_ - 1));
        const auto bit = static_cast<std::uint8_t>(1U << (rank % 8));
        std::uint8_t* const byte = &bytes_[rank / 8 * stride_ + place];
        *byte = bit;
        if (place < heapsPerTile) byte[window_] = bit;
    }

    /// Gathers for the row from `first` on, once all earlier heaps are recorded. Take the rows of a tile in order.
    void gatherRow(Heap first);

    /// For a heap of that row, the ranks from 64 · word on that no rare heap gives, among those gathered.
    std::uint64_t missingRanks(Heap heap, std::size_t word) const
    {
        return missing_[word * heapsPerRow + static_cast<std::size_t>(heap) % heapsPerRow];
    }

    std::size_t words() const { return missing_.size() / heapsPerRow; }

    struct Read {
        std::uint32_t plane = 0; ///< Where it starts among the bytes.
        std::uint32_t distance = 0;

        auto operator<=>(const Read&) const = default;
    };

    /// What one plane is gathered from, by the last three bits of the rare heap's rank.
    using Reads = std::array<std::vector<Read>, 8>;

private:
    std::size_t planes_;
    Heap window_;
    std::size_t stride_;
    LargeArray<std::uint8_t> bytes_; ///< Each plane is a ring, followed by a copy of its first tile.
    std::vector<Reads> tileReads_;
    std::vector<Reads> rowReads_;
    std::vector<std::uint8_t> tile_;
    std::vector<std::uint64_t> missing_;
};

} // namespace grundyscope::octal
