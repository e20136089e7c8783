#pragma once

#include "core/games/heap_game.h"

#include <optional>
#include <span>
#include <vector>

namespace grundyscope {

/// A search gives up past either limit. They count work, not time, so its answer is the same on every machine.
struct MisereLimits {
    std::size_t positions = 4'000'000;
    std::size_t steps = 100'000'000; ///< A step is one heap of a position looked up.
};

struct SearchedHeap {
    const HeapGame* game = nullptr; ///< Heaps with the same pointer, size and state are interchangeable.
    Heap size = 0;
    Heap state = 0;                     ///< 0 unless the game has states.
    const HeapValues* values = nullptr; ///< Those of its game, for a search with a pass.
};

enum class SearchedPlay {
    Misere,
    WithPass ///< Normal play while one pass is left, which is not among the moves. A pass wins where the nim-sum is 0.
};

/// The first `most` winning moves, sorted, by a search of the game with a memo. Nothing if that passes the limits.
std::optional<std::vector<Move>> searchMoves(std::span<const SearchedHeap> heaps, SearchedPlay play, std::size_t most,
                                             const MisereLimits& limits, const Progress& progress);

} // namespace grundyscope
