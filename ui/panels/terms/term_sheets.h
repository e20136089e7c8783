#pragma once

#include "core/structure/heap_set.h"
#include "core/study/results.h"
#include "ui/panels/terms/grid_sheet.h"

namespace grundyscope {

/// The terms of a series in rows of one length.
SheetPointer makeWrappedSheet(SeriesPointer series, Heap perRow, int digits);

/// g cut into lines, a new one at each 0, as far as the set of losing heaps goes. O(N), so made on a worker.
SheetPointer makeLinesSheet(SeriesPointer g, HeapSet losingHeaps, int digits, const Progress& progress);

/// g, f, g − f − 1 and n − f − 1, with f for max, at each heap of the set.
SheetPointer makeGrowthSheet(ResultsPointer results, HeapSet growing);

/// Rows of a growth sheet as text: triples as on Davalan's page, or a LaTeX table.
QString growthList(const GridSheet& sheet, HeapRange rows);
QString growthLatex(const GridSheet& sheet, HeapRange rows);

} // namespace grundyscope
