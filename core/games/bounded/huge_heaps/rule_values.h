#pragma once

#include "core/games/bounded/huge_heaps/shortcuts.h"
#include "core/games/bounded/huge_heaps/staircases.h"
#include "core/games/bounded/huge_heaps/value_runs.h"
#include "core/grundy/period_proof.h"

#include <variant>

namespace grundyscope {

using StaircasesPointer = std::shared_ptr<const Staircases>;
using ValueRunsPointer = std::shared_ptr<const ValueRuns>;

/// The values of one rule's heaps up to the largest in play.
struct RuleValues {
    Rule rule; ///< Without the edits above the largest heap, which cannot matter.
    Heap largestHeap = 0;
    HeapValuesPointer values{};

    /// What the values come from. A series is the table g(0)..g(largestHeap).
    std::variant<ShortcutPointer, StaircasesPointer, ValueRunsPointer, ProvedPeriod, SeriesPointer> method{};
};

/// How many heaps past the last edit the search for a period may look at.
constexpr Heap mostHeapsForPeriod = 100'000'000;

/// Chooses the cheapest method that is right for `heapCount` heaps up to `largestHeap`.
/// Throws InputError if the heap is too large for a table and the rule has no shortcut.
RuleValues valuesFor(const Rule& rule, Heap largestHeap, std::size_t heapCount, const Progress& progress = {});

} // namespace grundyscope
