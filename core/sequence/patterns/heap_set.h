#pragma once

#include "core/base/large_array.h"
#include "core/sequence/series/series.h"

#include <functional>
#include <vector>

namespace grundyscope {

/// A set of heaps, in a bit for each, that numbers its members from 0. Immutable.
class HeapSet {
public:
    /// The heaps up to `lastHeap` with value 0. O(lastHeap).
    static HeapSet losingHeapsOf(const Series& g, Heap lastHeap, const Progress& progress = {});

    /// The heaps up to `lastHeap` that `addMembers` hands to the function that it is given.
    using Add = std::function<void(Heap)>;
    static HeapSet of(Heap lastHeap, const std::function<void(const Add&)>& addMembers, const Progress& progress = {});

    /// How far it looked.
    Heap lastHeap() const { return lastHeap_; }
    Heap size() const { return below_.back(); }

    /// The member with this number. Requires 0 ≤ number < size(). O(log lastHeap).
    Heap at(Heap number) const;

    /// How many members are less than `heap`. Requires 0 ≤ heap ≤ lastHeap() + 1. O(1).
    Heap countBelow(Heap heap) const;

private:
    explicit HeapSet(Heap lastHeap);
    void countMembers(const Progress& progress);

    Heap lastHeap_;
    LargeArray<std::uint64_t> bits_;
    std::vector<Heap> below_; ///< For each group of words, the members before it; then all of them.
};

} // namespace grundyscope
