#pragma once

#include "core/rules/rule.h"
#include "core/sequence/series/series.h"

#include <optional>

namespace grundyscope::engine {

/// Where no cell is edited, g(n) follows from the state: n mod `period`, and the last `memory` values.
struct StateSize {
    Heap period = 1;
    Heap memory = 1;
};

/// None unless the formulas show that both bounds repeat, with a common period up to `longest`.
std::optional<StateSize> stateSizeOf(const Rule& rule, Heap longest);

/// The least d for which the state after the heaps of `unedited` is the state d heaps earlier.
/// Until the next edit, g(n) is then g(n − d). Requires that no heap of the range is edited. O(its size + memory).
std::optional<Heap> distanceToSameState(const Series& g, HeapRange unedited, StateSize size, const Progress& progress);

} // namespace grundyscope::engine
