#pragma once

#include "core/games/heap_game.h"

namespace grundyscope {

/// The values of a variant for the heaps 0..lastHeap, heap by heap. O(log N) a heap under a min and a max alone, and
/// otherwise the cost of its options. Requires a game in normal play that neither splits nor remembers the last take.
GameValues variantValues(const HeapGame& game, Variant variant, Heap lastHeap, const Progress& progress);

} // namespace grundyscope
