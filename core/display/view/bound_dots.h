#pragma once

#include "core/display/raster/dots.h"
#include "core/study/results.h"

namespace grundyscope {

/// min(n) or max(n) as dots, worked out as they are read. Heap 0 has none, nor has a min above its heap.
/// Requires a game with bounds.
Dots boundDots(const ResultsPointer& results, Bound bound);

} // namespace grundyscope
