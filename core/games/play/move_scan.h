#pragma once

#include "core/games/heap_game.h"

namespace grundyscope {

/// Asks for the moves that bring one heap to a given value.
struct MoveScan {
    const HeapGame& game;
    const HeapValues& values;
    std::size_t place = 0; ///< Among the heaps.
    Heap size = 0;
    Nimber wanted = 0;
};

/// The first `most` of them, sorted, found by trying each option. Where the values repeat, so do those along a run,
/// which is left after a whole period with no hit: that is what lets a heap of 10¹⁸ split.
std::vector<Move> scanForMoves(const MoveScan& scan, std::size_t most, const Progress& progress);

} // namespace grundyscope
