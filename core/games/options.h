#pragma once

#include "core/games/move.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace grundyscope {

/// Some options of one heap, that is, what one move can leave of it. They come as runs, so that "take 1 to 10¹⁸"
/// is a single one. From a heap of 10, {{6, 9}} takes 1 to 4, and {{1, 4}, 9} takes 1 and leaves 1 + 8 up to 4 + 5.
struct OptionRun {
    HeapRange left;   ///< Each option leaves one of these heaps. Never empty.
    Heap splitOf = 0; ///< If above 0, it also leaves splitOf − left, which is no smaller; and left is 1 at least.

    bool splits() const { return splitOf > 0; }

    /// How many counters its moves take from a heap of `size`.
    HeapRange takes(Heap size) const
    {
        return splits() ? HeapRange{size - splitOf, size - splitOf} : HeapRange{size - left.last, size - left.first};
    }

    /// The move to its index-th option, counted in the order of moves.
    Move moveAt(Heap index, Heap size, std::size_t place = 0) const
    {
        return splits() ? Move{place, size - splitOf, left.first + index} : Move{place, size - left.last + index};
    }

    /// Whether one of its options is that of `move`, whichever part of a split the move names first.
    bool holds(const Move& move, Heap size) const
    {
        if (splits() != (move.splitOff > 0) || !takes(size).contains(move.take)) return false;
        return !splits() || left.contains(std::min(move.splitOff, splitOf - move.splitOff));
    }

    bool operator==(const OptionRun&) const = default;
};

/// Returns whether it wants more runs.
using OptionVisitor = std::function<bool(const OptionRun&)>;

/// The first runs of one heap's options.
struct OptionList {
    std::vector<OptionRun> runs{};
    bool hasMore = false;

    bool empty() const { return runs.empty(); }
    bool splits() const { return std::ranges::any_of(runs, &OptionRun::splits); }

    /// Whether the options are one stretch of heaps, as under a min and a max.
    bool isOneStretch() const { return runs.size() == 1 && !hasMore && !splits(); }
};

/// The first `most` moves of the list, from a heap of `size`.
std::vector<Move> firstMovesOf(const OptionList& options, Heap size, std::size_t most);

/// The listed move after `move` if `direction` is 1, or before it if that is −1. At an end it stays there, and a move
/// that is not listed gives the first. Requires a list that is not empty.
Move neighbourOf(const Move& move, int direction, const OptionList& options, Heap size);

/// The listed move whose take is nearest to `take`; of several, one that does not split. Requires the same.
Move moveNearest(Heap take, std::size_t place, const OptionList& options, Heap size);

/// The takes of the list from a heap of `size`, rising, and with neighbours joined.
std::vector<HeapRange> takesOf(const OptionList& options, Heap size);

} // namespace grundyscope
