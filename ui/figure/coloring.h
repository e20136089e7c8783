#pragma once

#include "ui/figure/scene.h"

namespace grundyscope {

/// The layers that draw `dots` in a view's colouring. For Coloring::Generation their ranks must be generations;
/// the eight from `firstGeneration` on get a colour each, the same one whatever has been peeled.
std::vector<Layer> coloredLayers(Dots dots, Coloring coloring, int firstGeneration, const Colors& colors);

std::vector<LegendEntry> coloringLegend(const Results& results, Coloring coloring, int firstGeneration,
                                        const Colors& colors, const Progress& progress);

/// The same layers at a part of their opacity.
std::vector<Layer> faded(std::vector<Layer> layers, double opacity);

} // namespace grundyscope
