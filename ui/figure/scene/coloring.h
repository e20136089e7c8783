#pragma once

#include "ui/figure/scene/scene.h"

namespace grundyscope {

constexpr bool isByGeneration(Coloring coloring)
{
    return coloring == Coloring::Generation || coloring == Coloring::Ramp;
}

/// What picks each heap's colour: its generation, its step on the ramp, or 1 if it is rare. Else none.
SeriesPointer ranksOf(const Results& results, Coloring coloring, const Progress& progress);

/// For Coloring::Generation the eight from `firstGeneration` on get a colour each, the same whatever has been peeled.
QColor colorOfRank(Term rank, Coloring coloring, int firstGeneration, const Colors& colors);

/// Beside the losing heaps.
QColor winningColor(const Colors& colors);

/// Of a picture that lies beneath another, for comparison.
QColor outlineColor(const Colors& colors);

/// The layers that draw `dots` in a view's colouring. Their ranks must come from ranksOf().
std::vector<Layer> coloredLayers(Dots dots, Coloring coloring, int firstGeneration, const Colors& colors);

std::vector<LegendEntry> coloringLegend(const Results& results, Coloring coloring, int firstGeneration,
                                        const Colors& colors, const Progress& progress);

/// For several plots, each of which spreads its own generations over the ramp.
std::vector<LegendEntry> sharedRampLegend(const Colors& colors);

/// The same layers at a part of their opacity.
std::vector<Layer> faded(std::vector<Layer> layers, double opacity);

} // namespace grundyscope
