#pragma once

#include "ui/figure/paint/layout.h"

namespace grundyscope {

/// The rays of `results` that have a dot in `range`, from the top down. Requires a colouring by generation.
std::vector<RayLabel> rayLabelsOf(const Results& results, Coloring coloring, HeapRange range, const Colors& colors,
                                  const Progress& progress);

/// Each slope just above its ray near the right edge, for as many rays as leave room between them.
std::vector<Caption> placeRayLabels(std::span<const RayLabel> rays, const PaneLayout& pane, HeapRange range);

} // namespace grundyscope
