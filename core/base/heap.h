#pragma once

#include <cstdint>

namespace grundyscope {

/// A number of counters.
using Heap = std::int64_t;

/// A Grundy value.
using Nimber = std::int64_t;

/// The heaps first..last, both included. Empty if last < first.
struct HeapRange {
    Heap first = 0;
    Heap last = -1;

    bool empty() const { return last < first; }
    Heap size() const { return empty() ? 0 : last - first + 1; }
    bool contains(Heap heap) const { return first <= heap && heap <= last; }
    bool operator==(const HeapRange&) const = default;
};

} // namespace grundyscope
