#pragma once

#include "core/rules/rule.h"
#include "core/sequence/patterns/heap_set.h"

namespace grundyscope {

/// The heaps up to `lastHeap` whose max is larger than that of the heap before. O(lastHeap).
HeapSet heapsWhereMaxGrows(const Rule& rule, Heap lastHeap, const Progress& progress = {});

/// The last heap up to which two rules allow the same moves, and so have the same values. O(lastHeap).
Heap lastHeapWithSameBounds(const Rule& ours, const Rule& listed, Heap lastHeap, const Progress& progress);

} // namespace grundyscope
