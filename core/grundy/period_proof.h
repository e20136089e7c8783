#pragma once

#include "core/grundy/repeating_bounds.h"
#include "core/rules/rule.h"

#include <functional>
#include <optional>

namespace grundyscope {

/// Proves a period where the formulas show that both bounds repeat from some heap on, with max ≤ K: the state
/// (n mod their period, the last K values) must then recur beyond that heap, K and the last edit.
/// Looks at no more than `mostHeaps` heaps, and at far fewer if the period is short.
std::optional<ProvedPeriod> provePeriodOfBounds(const Rule& rule, Heap mostHeaps, const Progress& progress = {});

/// The same for any values that follow from such a state from moves.firstHeap on. termsUpTo(lastHeap) computes them.
std::optional<ProvedPeriod> provePeriodOfTerms(const std::function<SeriesPointer(Heap)>& termsUpTo,
                                               const RepeatingBounds& moves, Heap mostHeaps, const Progress& progress);

} // namespace grundyscope
