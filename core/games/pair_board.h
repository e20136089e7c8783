#pragma once

#include "core/games/board.h"
#include "core/games/heap_game.h"

namespace grundyscope {

/// The positions of two heaps up to `corner`, in the variant of `game`: by its own moves if it is a game of moves, and
/// else as two heaps of it. It is shown to `progress` while it fills.
BoardPointer pairBoardOf(const HeapGamePointer& game, BoardCell corner, const Progress& progress = {});

} // namespace grundyscope
