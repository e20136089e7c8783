#pragma once

#include "core/sequence/patterns/fractal_scale.h"
#include "core/sequence/series/series.h"

#include <vector>

namespace grundyscope {

/// The heaps whose dots stand where the dot of `heap` does, in the smaller and the larger copies of the picture. They
/// rise, and `heap` is among them. The row ends at a copy that has no dot near that place. Instant at any N.
std::vector<Heap> echoesOf(Heap heap, const Series& g, const FractalScale& scale);

} // namespace grundyscope
