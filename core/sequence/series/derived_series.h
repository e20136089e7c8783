#pragma once

#include "core/sequence/series/series.h"

#include <functional>
#include <optional>
#include <vector>

namespace grundyscope {

/// `size` terms: those of `head` up to the end of `cycle`, and then that cycle again and again.
SeriesPointer repeatingSeries(const SeriesPointer& head, HeapRange cycle, Heap size);

/// `base`, but for some blocks in which every term is the same. Block k is the `blockSize` terms from index
/// `start` + k·blockSize on, and `flats` has its term, or none where `base` counts.
SeriesPointer withFlatBlocks(const SeriesPointer& base, Heap start, Heap blockSize,
                             std::vector<std::optional<Term>> flats);

/// Each term t becomes table[t], as it is read. Requires all terms to be below the table's size.
SeriesPointer lookedUpIn(std::vector<Term> table, const SeriesPointer& series);

/// The heaps from `from` on whose value is 0, in order. O(N).
SeriesPointer zerosOf(const Series& g, Heap from, const Progress& progress);

// A set of heaps is a series of marks: 1 at each heap in the set, else 0. These take no memory.

/// Marks the heaps for which isMarked(heap, term) holds. It is called from any thread.
SeriesPointer marksWhere(const SeriesPointer& series, std::function<bool(Heap, Term)> isMarked);

/// Marks the heaps at which two series differ, as far as both go.
SeriesPointer marksOfDifferences(const SeriesPointer& left, const SeriesPointer& right);

struct MarkCount {
    Heap count = 0;
    Heap first = -1; ///< −1 if nothing is marked.
};

/// O(N).
MarkCount countMarks(const Series& marks, const Progress& progress);

/// The least index at which two series differ, as far as both go.
std::optional<Heap> firstDifference(const SeriesPointer& left, const SeriesPointer& right, const Progress& progress);

} // namespace grundyscope
