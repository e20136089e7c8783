#pragma once

#include "ui/figure/scene/scene.h"

namespace grundyscope {

/// `wanted`, or for Coloring::Automatic the one that tells most: generations while eight colours reach, then the ramp,
/// and the losing heaps where values are few or generations mean little. O(N) the first time.
Coloring coloringFor(const Results& results, Coloring wanted, const Progress& progress);

/// The colour of each heap's dot, for the plots and for views that show the same heaps in another way. Cheap to copy.
/// By generation, the eight from `firstGeneration` on get a colour each, the same whatever has been peeled.
class HeapColors {
public:
    /// O(N) the first time, so not for the GUI thread.
    HeapColors(const Results& results, Coloring wanted, const Progress& progress);

    QColor ofHeap(Heap heap, const Colors& colors) const;

    /// Each ranked by its generation, by its step on the ramp, or by 1 if it is rare.
    const Dots& dots() const { return dots_; }

    /// None unless the colours go by them.
    const std::shared_ptr<const CappedGenerations>& generations() const { return generations_; }

    /// Those that draw `some`, whose ranks must be among those of dots().
    std::vector<Layer> layers(Dots some, int firstGeneration, const Colors& colors) const;

    /// As layers() of all dots, for more than mostSingleDots in view.
    std::vector<Layer> layersInBins(const Colors& colors) const;

    std::vector<LegendEntry> legend(int firstGeneration, const Colors& colors, const Progress& progress) const;

private:
    QColor ofRank(Term rank, int firstGeneration, const Colors& colors) const;

    Coloring coloring_;
    Dots dots_;
    std::shared_ptr<const CappedGenerations> generations_;
    std::shared_ptr<const GenerationRamp> ramp_;
};

/// Of a picture that lies beneath another, for comparison.
QColor outlineColor(const Colors& colors);

/// For several plots, each of which spreads its own generations over the ramp.
std::vector<LegendEntry> sharedRampLegend(const Colors& colors);

/// The same layers at a part of their opacity.
std::vector<Layer> faded(std::vector<Layer> layers, double opacity);

} // namespace grundyscope
