#pragma once

#include "core/games/heap_game.h"
#include "core/games/octal/octal_code.h"

namespace grundyscope {

/// The period by Guy and Smith's theorem with its exceptional heaps, or how far it was sought; and the sparse space.
/// Requires the code of `game` in its shortest form.
Theorems octalTheorems(const HeapGame& game, const OctalCode& code, const SeriesPointer& g, const Progress& progress);

/// Marks the heaps that are rare under the mask that leaves the fewest of `g` rare. O(N).
SeriesPointer rareHeapsOf(const OctalCode& code, const SeriesPointer& g, const Progress& progress);

} // namespace grundyscope
