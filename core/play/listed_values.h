#pragma once

#include "core/grundy/period_proof.h"
#include "core/play/heap_values.h"

namespace grundyscope {

/// The first `most` moves that meet a target and leave a heap that `values` lists, sorted.
/// Reads each term at most twice, however many targets there are.
std::vector<Move> movesWithin(const Series& values, std::span<const Target> targets, std::size_t most,
                              const Progress& progress);

/// Values looked up in a table.
HeapValuesPointer tableValues(SeriesPointer values);

/// Values looked up in one period.
HeapValuesPointer periodicValues(ProvedPeriod period);

/// The terms of a period, continued without end.
SeriesPointer endlessSeries(ProvedPeriod period);

/// g(0)..g(last edit): the part of a rule that no shortcut covers. With no edits it is g(0) alone.
SeriesPointer editedValues(const Rule& rule, const Progress& progress);

} // namespace grundyscope
