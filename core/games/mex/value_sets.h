#pragma once

#include "core/games/mex/mex_terms.h"
#include "core/games/mex/nibble_planes.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace grundyscope {

/// The method for scattered takes while all values are below 256, so that a set of values fits in one vector register.
/// An option then costs no store, and a processor loads faster than it stores.
///
/// A take longer than a batch of heaps leads only to heaps that are known when the batch begins, so those are gathered
/// beforehand: if they are many, by NibblePlanes and on all cores. Likewise for a group of heaps within the batch. Only
/// the shortest go heap by heap.
class ValueSets {
public:
    /// Requires rising takes.
    ValueSets(std::span<const Heap> takes, MexTerms& terms, const Progress& progress);

    /// Whether the values of all heaps below `end`, which must be known, fit in a set.
    bool fitsBelow(Heap end);

    /// Works out some heaps from heaps.first on, and returns the first that it leaves undone.
    /// Requires fitsBelow(heaps.first), and that each of `heaps` has a move.
    Heap fill(HeapRange heaps);

private:
    static constexpr Heap heapsInGroup = 32;
    static constexpr Heap heapsInBatch = 8192;

    /// Starts the sets of a batch with what the takes reach that are longer than it.
    void gatherFar(HeapRange batch, std::span<const Heap> takes);

    /// Adds what `takes` reach to the sets of the group of heaps from `first` on. Requires those options to be known.
    void addReached(Heap first, std::span<const Heap> takes, ValueBits* sets) const;
    Term mexOf(Heap heap, ValueBits reached, std::span<const Heap> shortTakes);

    std::span<const Heap> takes_;
    MexTerms& terms_;
    Progress progress_;
    LargeArray<std::uint16_t> offsets_; ///< By heap, the place in bytes of its value in a table of sets.
    Heap known_ = 0;                    ///< How many offsets there are.
    std::optional<NibblePlanes> planes_;
    std::vector<ValueBits> reached_; ///< By heap of the batch.
};

} // namespace grundyscope
