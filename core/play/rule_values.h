#pragma once

#include "core/grundy/period_proof.h"
#include "core/play/shortcuts.h"

#include <optional>

namespace grundyscope {

/// The values of one rule's heaps up to the largest in play.
struct RuleValues {
    Rule rule; ///< Without the edits above the largest heap, which cannot matter.
    Heap largestHeap = 0;
    HeapValuesPointer values{};
    ShortcutPointer shortcut{};           ///< `values` again, if that is the method.
    SeriesPointer table{};                ///< g(0)..g(largestHeap), if that is the method.
    std::optional<ProvedPeriod> period{}; ///< If that is the method.
};

/// How many heaps the search for a period may look at.
constexpr Heap mostHeapsForPeriod = 100'000'000;

/// Chooses the cheapest method that is right for `heapCount` heaps up to `largestHeap`.
/// Throws InputError if the heap is too large for a table and the rule has no shortcut.
RuleValues valuesFor(const Rule& rule, Heap largestHeap, std::size_t heapCount, const Progress& progress = {});

} // namespace grundyscope
