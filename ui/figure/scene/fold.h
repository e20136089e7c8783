#pragma once

#include "core/sequence/patterns/period.h"

#include <QString>

#include <optional>
#include <vector>

namespace grundyscope {

/// A sequence cut into rows one period long. Row 0 begins where the period does; those before it count down.
struct Fold {
    Period period{};
    SeriesPointer terms{}; ///< They may go on beyond N, to show a period that N is too small for.
    Heap lastHeap = 0;     ///< N.
    bool isPeriod = true;  ///< Else the rows only have that length.

    Heap rowOf(Heap heap) const;

    /// Negative in a first row that is only partly filled.
    Heap firstHeapOf(Heap row) const { return period.start + row * period.length; }

    /// The value of a heap less the saltus of its row, so that it is the same all down a column.
    Nimber levelOf(Heap heap) const;

    /// Whether a heap before the period differs from the heap of row 0 in its column.
    bool breaksPattern(Heap heap) const;

    /// At most `most` rows that hold the heaps of `range`, in order: the first, those on both sides of the
    /// period's start, and the last. Requires `most` ≥ 4.
    std::vector<Heap> rowsToShow(HeapRange range, Heap most) const;

    /// What the rows that hold `range` show, in a sentence or two.
    QString caption(HeapRange range) const;
};

/// How far the terms should go to show a period three times. None if N is enough, or if that is too far to compute.
std::optional<Heap> lastHeapToShow(const Period& period, Heap lastHeap);

/// What a picture of a fold shows.
struct FoldSpec {
    Fold fold{};
    std::optional<HeapRange> range{}; ///< As in View.
    std::optional<Heap> selected{};   ///< Its row is among those shown.
    QString title{};
    bool showsLegend = true;
};

} // namespace grundyscope
