#pragma once

#include "core/display/raster/pixel_bins.h"

namespace grundyscope {

/// Rank 0 is the most crowded pixel, and this many less 1 the least.
constexpr int densitySteps = 16;

/// Bins dots with few values by how crowded each pixel is: the share of its column's heaps that fall into it, against
/// the largest such share. Each value becomes a band, so that its shade can be seen. O(the range's size), on all cores.
/// Requires dots that stand at their heaps, and whole lengths.
PixelBins binByDensity(const Dots& dots, HeapRange range, const AxisScale& places, const AxisScale& values,
                       const Progress& progress);

} // namespace grundyscope
