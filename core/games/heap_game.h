#pragma once

#include "core/games/capabilities.h"
#include "core/games/options.h"

namespace grundyscope {

struct GameValues {
    SeriesPointer terms;   ///< g(0)..g(N).
    std::string algorithm; ///< The methods that computed them, in words.

    /// Only if a move leads off the line of positions that the terms are of: the value of the position that it leaves.
    std::function<Nimber(Heap left, Heap take)> afterTake{};

    /// Only under Variant::Pass: the values once the pass is used, which are the normal ones.
    SeriesPointer withoutPass{};
};

/// An impartial game on a heap of counters. Plots, explanations, Play and the game graph know it by this alone.
/// A game must give its values and its options, and may offer capabilities. Immutable, and safe to share between
/// threads. Any member may throw InputError, where the rule has no meaning at some heap.
class HeapGame {
public:
    virtual ~HeapGame() = default;

    /// g(0)..g(lastHeap): each is the mex of its options, and a split counts as the xor of its two heaps.
    virtual GameValues values(Heap lastHeap, const Progress& progress) const = 0;

    /// Calls `visit` for each run of the heap's options, in the order of their moves, while it returns true.
    virtual void visitOptions(Heap heap, const OptionVisitor& visit, const Progress& progress) const = 0;

    /// For a heap above 0 that has no option. It follows the word "Here".
    virtual std::string whyNoMove(Heap /*heap*/) const { return "the rule allows no move"; }

    virtual Capabilities offers() const { return {}; }

    /// The theory that it offers, or else one that proves nothing.
    const Theory& theory() const;

    /// By the game's own method if it offers one, and else by periodOrTableForPlay().
    PlayValues valuesForPlay(const PlayRequest& request, const Progress& progress) const;

    /// The first `mostRuns` runs of the heap's options.
    OptionList optionsOf(Heap heap, std::size_t mostRuns, const Progress& progress = {}) const;

    /// Of the heap that the move leaves: 0 unless the game offers states.
    Heap stateAfter(const Move& move) const;

    /// Whether `move` is legal on a heap of `size`.
    bool allows(const Move& move, Heap size) const;
};

/// Throws InputError if the largest heap is too large for a table and no period is proved.
PlayValues periodOrTableForPlay(const HeapGame& game, const PlayRequest& request, const Progress& progress);

/// The value of what `move` leaves of a heap of `size`, given valueOf(heap).
template <class ValueOf> Nimber valueAfter(const Move& move, Heap size, ValueOf valueOf)
{
    const Nimber rest = valueOf(size - move.take - move.splitOff);
    return move.splitOff > 0 ? rest ^ Nimber{valueOf(move.splitOff)} : rest;
}

} // namespace grundyscope
