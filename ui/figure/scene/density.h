#pragma once

#include "ui/figure/scene/scene.h"

namespace grundyscope {

/// Whether so many heaps in view share so few values that plain dots would run together into solid bars.
/// Never under a min and a max alone, where the dots of one value lie on a pattern that shading would only fade.
bool isCrowded(const Results& results, HeapRange range, const Progress& progress);

/// Has the bulk of the dots, those with the last colour of the lowest layer, shaded by how crowded each pixel is.
void shadeByDensity(std::vector<Layer>& layers, std::vector<LegendEntry>& legend, const Colors& colors);

} // namespace grundyscope
