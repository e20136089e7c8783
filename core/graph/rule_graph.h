#pragma once

#include "core/games/heap_game.h"
#include "core/graph/drawing.h"

namespace grundyscope {

constexpr double heapSpacing = 46;

/// Beyond it, the graph is a thicket if moves change a second coordinate.
constexpr Heap lastHeapDrawnOffLine = 6;

/// The heaps in a row, named by their sizes, with an arc for each move from one of them to another.
/// From heap 0 on, its Grundy function is the game's g. Requires no more than a few thousand heaps.
/// Throws InputError if a move splits a heap: that leads to a pair of heaps, which is no vertex of this graph.
/// With a pass, a second row follows below, named as 3′: the same heaps once the pass is used.
/// If the game has states, the heaps must start at 0 and be few. They are the heaps before any move, and
/// the vertices that follow them stand below, named as 3@1 for a heap of 3 in state 1.
Drawing ruleGraph(const HeapGame& game, HeapRange heaps);

/// Whether one move can take `heap` to a heap below `limit`.
bool reachesBelow(const HeapGame& game, Heap heap, Heap limit);

} // namespace grundyscope
