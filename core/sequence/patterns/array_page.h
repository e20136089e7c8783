#pragma once

#include "core/sequence/series/series.h"

#include <optional>
#include <vector>

namespace grundyscope {

/// A rectangle of the array whose row v lists the heaps with value v. Its columns are the generations.
struct ArrayPage {
    HeapRange rows{};
    HeapRange columns{};
    Heap lastHeap = -1;                     ///< How far it looked.
    Term largestValue = 0;                  ///< Of all the heaps looked at.
    Heap longestRow = 0;                    ///< The most heaps in one of `rows`, in any column.
    std::vector<std::vector<Heap>> heaps{}; ///< For each of `rows`, those in `columns`.

    std::optional<Heap> at(Heap row, Heap column) const;
};

/// Looks at the heaps 0..lastHeap. O(lastHeap), and no memory but the page's.
ArrayPage readArrayPage(const Series& g, Heap lastHeap, HeapRange rows, HeapRange columns,
                        const Progress& progress = {});

/// The column of a heap: how many earlier heaps have its value. O(heap).
Heap generationOf(const Series& g, Heap heap, const Progress& progress = {});

} // namespace grundyscope
