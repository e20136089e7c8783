#pragma once

#include "core/study/results.h"

#include <optional>
#include <vector>

namespace grundyscope {

/// Heaps in a row from each of which a move reaches one value. A heap's own value is the lowest that none covers.
struct Shadow {
    /// As a source: the value is that of two heaps, of a pass, or of a position off the plotted line.
    static constexpr Heap noHeap = -1;

    Term value = 0;
    HeapRange heaps{};
    Heap source = noHeap; ///< The heap that casts it: the largest with that value that a move can leave.
};

/// The shadows on `heaps`, of the `values` alone. None if they would take more than about a second to find, or be
/// over 200,000. Requires heaps up to N.
std::optional<std::vector<Shadow>> shadowsOf(const Results& results, HeapRange heaps, HeapRange values,
                                             const Progress& progress);

/// Which of the `values` a move from one heap reaches, as stretches in rising order. Where those are more than any
/// screen has rows, neighbours count as one, but for the heap's own value. O(its options).
std::vector<HeapRange> valuesReachedFrom(Heap heap, const Results& results, HeapRange values, const Progress& progress);

} // namespace grundyscope
