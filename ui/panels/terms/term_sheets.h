#pragma once

#include "core/display/raster/dots.h"
#include "core/display/raster/peel.h"
#include "core/study/results.h"
#include "ui/panels/terms/number_grid.h"

#include <array>

namespace grundyscope {

/// g(n), or n − g(n) with its sign, in rows of one length.
GridSheet makeWrappedSheet(const SeriesPointer& g, Quantity quantity, Heap perRow, int digits);

/// g cut into lines, a new one at each 0, up to `lastHeap`. O(N), so made on a worker.
GridSheet makeLinesSheet(const SeriesPointer& g, Heap lastHeap, int digits, const Progress& progress);

/// g, f, g − f − 1 and n − f − 1, with f for max. Requires a game that has bounds.
std::array<Heap, 4> growthAt(const Results& results, Heap heap);

/// Those four at each heap up to `lastHeap` where max grows. O(N), so made on a worker.
GridSheet makeGrowthSheet(const ResultsPointer& results, Heap lastHeap, const Progress& progress);

/// What is left of g after some peels, and where that first differs from g.
struct PeeledTerms {
    SeriesPointer g;
    int peels = 1;
    Peel peel;
    std::optional<Heap> mismatch;

    /// O(N), so made on a worker.
    static PeeledTerms of(const Results& results, int peels, const Progress& progress);

    /// How to read the sheet, and what it comes to.
    QString verdict() const;
};

/// Rows in pairs: `perRow` terms of g with the deleted ones struck out, and under them as many of the rest, closed up.
GridSheet makePeelSheet(const PeeledTerms& terms, Heap perRow, int digits);

} // namespace grundyscope
