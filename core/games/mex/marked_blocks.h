#pragma once

#include "core/games/mex/mex_terms.h"

#include <vector>

namespace grundyscope {

/// The method for scattered takes with too many values for ValueSets. Every option's value is marked, but in an
/// order that suits the processor.
///
/// A take longer than a batch of heaps leads only to heaps that are known when the batch begins. Such far takes are
/// marked for the whole batch beforehand, on all cores, and a group of neighbouring heaps shares each cache line that
/// a take reads. What is left for each heap in turn are the few near takes.
class MarkedBlocks {
public:
    /// Requires rising takes.
    MarkedBlocks(std::span<const Heap> takes, MexTerms& terms, const Progress& progress);

    /// Works out some heaps from heaps.first on, and returns the first that it leaves undone.
    /// Requires that all earlier heaps are known, and that each of `heaps` has a move.
    Heap fill(HeapRange heaps);

private:
    static constexpr Heap heapsInGroup = 32;

    /// What the far takes reach from one group of heaps.
    struct Group {
        std::vector<std::uint32_t> heapsReaching;    ///< By value, a bit for each heap.
        std::array<Term, heapsInGroup> leastMissing; ///< By heap.
    };

    void markFarTakes(Heap first, std::span<const Heap> far, std::uint8_t* marks) const;
    static void pack(std::span<const std::uint8_t> marks, Group& group);
    Heap finishBatch(HeapRange batch, std::span<const Heap> near);

    std::span<const Heap> takes_;
    MexTerms& terms_;
    Progress progress_;
    Heap scanned_ = 0;
    Term largest_ = 0; ///< Of the heaps below `scanned_`.
    Heap room_ = 0;    ///< The values that a group has room for.
    std::vector<Group> groups_;
};

} // namespace grundyscope
