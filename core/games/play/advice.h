#pragma once

#include "core/games/heap_game.h"

#include <algorithm>
#include <vector>

namespace grundyscope {

/// With best play. The first player is the one to move.
enum class Winner { First, Second, Unknown };

/// What decided the winner. Normal play needs only the nim-sum; misère takes the first of the next three that applies.
/// A shared pass is searched, and Serial Nim is worked out from the right.
enum class WinningRule { NimSum, Bouton, Tame, Search, Pass, Serial };

struct AdvisedHeap {
    Heap size = 0;
    HeapGamePointer game{};
    OptionList options{};
    Nimber value = 0; ///< g, in misère play too.
    bool isSwapped =
        false;      ///< Its pair (g, g⁻) is (0, 1) or (1, 0). Set under WinningRule::Bouton and WinningRule::Tame.
    Heap state = 0; ///< 0 unless its game has states. `game` is then the one of that state.

    bool hasMove() const { return !options.empty(); }

    bool allows(const Move& move) const
    {
        const auto holdsMove = [&](const OptionRun& run) { return run.holds(move, size); };
        return std::ranges::any_of(options.runs, holdsMove) || (options.hasMore && game->allows(move, size));
    }
};

struct WinningMove : Move {
    Nimber valueLeft = 0; ///< g of what the move leaves of the heap.
};

constexpr std::size_t mostWinningMoves = 1000;

/// Who wins a position, and how.
struct Advice {
    bool misere = false;
    Winner winner = Winner::Unknown;
    WinningRule method = WinningRule::NimSum;
    std::vector<AdvisedHeap> heaps{};
    Nimber nimSum = 0;
    std::vector<WinningMove> winningMoves{}; ///< Sorted; the first mostWinningMoves.
    bool hasMoreMoves = false;
    bool mayPass = false;
    bool passWins = false;

    bool isOver() const { return std::ranges::none_of(heaps, &AdvisedHeap::hasMove); }
    bool allows(const Move& move) const
    {
        return move.isPass ? mayPass : move.heap < heaps.size() && heaps[move.heap].allows(move);
    }
};

} // namespace grundyscope
