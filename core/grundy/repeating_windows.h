#pragma once

#include "core/grundy/repeating_bounds.h"
#include "core/sequence/series/stored_series.h"

#include <vector>

namespace grundyscope {

/// Continues the terms of a rule whose max goes round a few small numbers, as cycle(4, 6) does. A search for a period
/// can then add heaps instead of starting again.
///
/// Each of those numbers has its own window of options, which slides on by one with every heap, and a bit for each
/// value in it. A value leaves a window with the last heap that had it.
class RepeatingWindows {
public:
    /// None unless the heaps that have a move share one min, and have few and small maxes.
    /// Requires `moves` of this rule, whose first heap lies beyond all edits.
    static std::optional<RepeatingWindows> of(const Rule& rule, const RepeatingBounds& moves, const Progress& progress);

    /// `known` and the terms that follow, up to `lastHeap`.
    /// Requires that `known` goes beyond the first heap of the moves by their memory.
    SeriesPointer continued(const Series& known, Heap lastHeap, const Progress& progress) const;

private:
    static constexpr std::size_t mostWindows = 4;
    static constexpr Heap largestMax = 1022; ///< No value is larger than the number of options.

    Heap min_ = 0;
    std::vector<Heap> maxes_;
    std::vector<std::optional<std::size_t>> windowAt_; ///< By heap, modulo the period. None if it has no move.
};

} // namespace grundyscope
