#pragma once

#include "core/games/play/advice.h"
#include "core/games/play/misere_search.h"

#include <span>
#include <vector>

namespace grundyscope {

struct GameHeap {
    Heap size = 0;
    std::size_t game = 0; ///< Its place among the games of the sum.
    Heap lastTake = 0;    ///< 0 before any move. It counts only in a game that remembers it.
};

/// Several heaps, each in a game, ready to judge every position that play can reach.
/// Immutable, and safe to share between threads.
class GameSum {
public:
    /// Throws InputError if a rule has no meaning at some heap, or a heap is too large for its game.
    /// Its source begins with the heap, but for a fault in the first game, which is the common one.
    GameSum(std::vector<HeapGamePointer> games, std::vector<GameHeap> heaps, bool misere, const Progress& progress = {},
            Heap largestTable = limits::lastHeap);

    const std::vector<GameHeap>& start() const { return start_; }

    /// Requires that no heap is larger than the largest that its game started with.
    Advice advise(std::span<const GameHeap> heaps, const Progress& progress = {},
                  const MisereLimits& limits = {}) const;

    /// g of what a legal move leaves of `heap`.
    Nimber valueAfter(const Move& move, const GameHeap& heap, const Progress& progress = {}) const;

    /// Whether the last take on this heap decides its moves.
    bool remembersLastTake(const GameHeap& heap) const { return games_[heap.game]->offers().lastTake; }

private:
    class Adviser;

    bool misere_;
    std::vector<HeapGamePointer> games_;
    std::vector<GameHeap> start_;
    std::vector<PlayValues> values_; ///< By game.
};

} // namespace grundyscope
