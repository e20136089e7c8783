#pragma once

#include "core/sequence/series/generation_ramp.h"
#include "core/study/results.h"
#include "core/study/study.h"
#include "ui/theme/palette.h"

namespace grundyscope {

/// The colour of each heap's dot, for views that show the same heaps in another way. Cheap to copy.
class HeapColors {
public:
    /// O(N) the first time, so not for the GUI thread.
    HeapColors(const Results& results, Coloring coloring, const Progress& progress);

    Coloring coloring() const { return coloring_; }
    QColor ofHeap(Heap heap, const Colors& colors) const;

    /// The colour of plain dots, if the colouring is not by generation.
    QColor ofGeneration(Term generation, const Colors& colors) const;

private:
    Coloring coloring_;
    SeriesPointer values_;
    SeriesPointer ranks_;
    std::shared_ptr<const GenerationRamp> ramp_;
};

} // namespace grundyscope
