#pragma once

#include "core/games/octal/octal_game.h"

namespace grundyscope {

/// The period by Guy and Smith's theorem with its exceptional heaps, or how far it was sought; and the sparse space.
Theorems octalTheorems(const OctalGame& game, const SeriesPointer& g, const Progress& progress);

/// Marks the heaps that are rare under the mask that leaves the fewest of `g` rare. O(N).
SeriesPointer rareHeapsOf(const OctalCode& code, const SeriesPointer& g, const Progress& progress);

} // namespace grundyscope
