#pragma once

#include "core/sequence/series/series.h"

namespace grundyscope {

struct Summary {
    Heap terms = 0;
    Nimber largest = 0;
    Heap zeros = 0;
    std::int64_t sum = 0;

    bool operator==(const Summary&) const = default;
};

/// Counts over the terms of `range`. O(its size), on all cores.
Summary summarize(const Series& series, HeapRange range, const Progress& progress);

/// The same of n − g(n).
Summary summarizeDifferences(const Series& g, HeapRange range, const Progress& progress);

} // namespace grundyscope
