#include "ui/figure/scene/heap_colors.h"

#include "ui/figure/scene/coloring.h"

namespace grundyscope {

HeapColors::HeapColors(const Results& results, Coloring coloring, const Progress& progress)
    : coloring_(coloring),
      values_(results.g()),
      ranks_(ranksOf(results, coloring, progress)),
      ramp_(coloring == Coloring::Ramp ? results.generationRamp(progress) : nullptr)
{}

QColor HeapColors::ofHeap(Heap heap, const Colors& colors) const
{
    if (coloring_ == Coloring::Zeros) return values_->at(heap) == 0 ? colors.warning : winningColor(colors);
    return colorOfRank(ranks_ ? ranks_->at(heap) : 0, coloring_, 0, colors);
}

QColor HeapColors::ofGeneration(Term generation, const Colors& colors) const
{
    if (!isByGeneration(coloring_)) return colors.accent;
    return colorOfRank(ramp_ ? ramp_->stepOf(generation) : generation, coloring_, 0, colors);
}

} // namespace grundyscope
