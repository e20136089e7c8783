#pragma once

#include "core/games/heap_values.h"
#include "core/sequence/patterns/period.h"

namespace grundyscope {

/// The first `most` moves that meet a target and leave a heap that `values` lists, sorted.
/// Reads each term at most twice, however many targets there are.
std::vector<Move> movesWithin(const Series& values, std::span<const Target> targets, std::size_t most,
                              const Progress& progress);

/// Up to here a table is made sooner than a period is sought.
constexpr Heap heapsInInstantTable = 10'000;

/// Values looked up in a table.
HeapValuesPointer tableValues(SeriesPointer values);

/// Values looked up in one period. With a saltus, requires a game in which no move splits a heap.
HeapValuesPointer periodicValues(const ProvedPeriod& period);

} // namespace grundyscope
