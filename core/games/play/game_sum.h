#pragma once

#include "core/games/play/advice.h"
#include "core/games/play/misere_search.h"

#include <span>
#include <vector>

namespace grundyscope {

struct GameHeap {
    Heap size = 0;
    std::size_t game = 0; ///< Its place among the games of the sum.
    Heap state = 0;       ///< 0 before any move. It counts only in a game that has states.
};

/// How the heaps are played together.
enum class Joining {
    Sum,     ///< A move is in any one heap.
    OnePass, ///< Likewise, but once in the game, while some heap has a move, a player may pass. Not in misère.
    Serial   ///< A move is in the leftmost heap that has one. Not where heaps split.
};

/// Several heaps, each in a game, ready to judge every position that play can reach.
/// Immutable, and safe to share between threads.
class GameSum {
public:
    /// Throws InputError if a rule has no meaning at some heap, or a heap is too large for its game.
    /// Its source begins with the heap, but for a fault in the first game, which is the common one.
    GameSum(std::vector<HeapGamePointer> games, std::vector<GameHeap> heaps, bool misere, const Progress& progress = {},
            Heap largestTable = limits::lastHeap, Joining joining = Joining::Sum);

    const std::vector<GameHeap>& start() const { return start_; }

    /// Requires that no heap is larger than the largest that its game started with.
    Advice advise(std::span<const GameHeap> heaps, const Progress& progress = {},
                  const MisereLimits& limits = {}) const;

    /// The heaps after some legal moves from the start. A split puts its second heap behind the first.
    std::vector<GameHeap> heapsAfter(std::span<const Move> moves) const;
    /// The advice there. It alone knows that the pass has been used.
    Advice adviseAfter(std::span<const Move> moves, const Progress& progress = {}) const;

    /// g of what a legal move leaves of `heap`.
    Nimber valueAfter(const Move& move, const GameHeap& heap, const Progress& progress = {}) const;

    bool hasStates(const GameHeap& heap) const { return games_[heap.game]->offers().states; }

private:
    class Adviser;

    bool misere_;
    Joining joining_;
    std::vector<HeapGamePointer> games_;
    std::vector<GameHeap> start_;
    std::vector<PlayValues> values_; ///< By game.
};

} // namespace grundyscope
