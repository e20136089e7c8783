#pragma once

#include "core/display/raster/peel.h"
#include "core/study/results.h"
#include "ui/panels/terms/grid_sheet.h"

namespace grundyscope {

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
SheetPointer makePeelSheet(PeeledTerms terms, Heap perRow, int digits);

} // namespace grundyscope
