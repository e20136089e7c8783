#pragma once

// Values with no table, for heaps up to 2⁶³ − 1. Each stands in a file of its own.

#include "core/play/heap_values.h"

namespace grundyscope {

/// Takes of min..max from every heap: g(n) = floor((n mod (min + max)) / min). O(1) a heap. Requires min ≥ 1.
HeapValuesPointer constantValues(Heap min, Heap max);

/// Maximum Nim whose max is `line` past the last edit, by Levine's recurrence. Requires a slope s within 0..1.
/// A table up to the last edit, then O(min(log(n) / s, s·n)) a heap.
HeapValuesPointer linearMaximumValues(const Rule& rule, const Shape::Linear& line, const Progress& progress);

/// Minimum Nim whose min is `line` past the last edit. Requires a slope s within 0..1.
/// A table up to the last edit and O(min(log(n) / s, s·n)) once, then little more than O(log n) a heap.
HeapValuesPointer linearMinimumValues(const Rule& rule, const Shape::Linear& line, Heap largestHeap,
                                      const Progress& progress);

} // namespace grundyscope
