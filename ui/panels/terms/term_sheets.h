#pragma once

#include "core/display/raster/dots.h"
#include "core/sequence/patterns/heap_set.h"
#include "core/study/results.h"
#include "ui/panels/terms/grid_sheet.h"

namespace grundyscope {

/// g(n), or n − g(n) with its sign, in rows of one length.
SheetPointer makeWrappedSheet(SeriesPointer g, Quantity quantity, Heap perRow, int digits);

/// g cut into lines, a new one at each 0, as far as the set of losing heaps goes. O(N), so made on a worker.
SheetPointer makeLinesSheet(SeriesPointer g, HeapSet losingHeaps, int digits, const Progress& progress);

/// g, f, g − f − 1 and n − f − 1, with f for max, at each heap of the set.
SheetPointer makeGrowthSheet(ResultsPointer results, HeapSet growing);

/// Rows of a growth sheet as text: triples as on Davalan's page, or a LaTeX table.
QString growthList(const GridSheet& sheet, HeapRange rows);
QString growthLatex(const GridSheet& sheet, HeapRange rows);

} // namespace grundyscope
