#pragma once

// The first half of the sparse method: guess that no more heaps are rare. Each heap then has the least common value
// that no move gives, and only the few moves that leave one heap, or split off a rare one, can give a common value.
//
// Invariant: if all earlier heaps are right, no move gives the guess, and some move gives each common value below it.

#include "core/games/octal/methods/value_planes.h"
#include "core/games/octal/sparse_space.h"

#include <optional>

namespace grundyscope::octal {

class CommonGuesser {
public:
    /// Guesses run no further than this ahead of the known heaps.
    static constexpr Heap mostAhead = 1 << 15;

    /// Requires more known heaps than the code has digits. The planes take no more than about `planeBytes`.
    CommonGuesser(const KnownHeaps<NarrowValue>& heaps, SparseMask mask, std::size_t planeBytes);

    /// Writes guesses for the heaps first..end − 1. Returns where it stopped: at `end`, or at a value too large for it.
    Heap guess(Heap first, Heap end);

    /// No guess reaches this.
    Term valueBound() const { return static_cast<Term>(reachedAt_.size()); }

    /// Takes in the last known heap, which was not guessed. Returns false if that needs a new guesser.
    bool takeInLastHeap();

private:
    /// A move that leaves the heap `distance` back, beside a heap worth `value`, or beside nothing.
    struct Move {
        std::uint32_t distance = 0;
        Term value = 0;
    };

    std::uint32_t rankOf(Term value) const { return (value >> 1 & ~belowMask_) | (value & belowMask_); }
    std::size_t planesWorthGathering() const;
    void addRareHeap(Heap heap);
    void recordKnown(HeapRange heaps);
    Heap guessInRow(Heap first, Heap end);
    std::uint32_t rankByAllMoves(Heap heap);

    const KnownHeaps<NarrowValue>& heaps_;
    SparseMask mask_;
    Term belowMask_; ///< The bits below the mask's lowest. That one follows from the others, so a rank leaves it out.
    std::uint32_t ranks_;
    Heap largestWindow_;
    Heap window_ = 0;
    std::array<std::vector<NarrowValue>, 2> valueOfRank_; ///< At even and at odd heaps.
    std::vector<Move> nearMoves_;                         ///< Too near for the planes.
    std::vector<Move> planeMoves_;
    std::vector<Move> farMoves_;           ///< Too far for the largest window.
    std::vector<std::uint32_t> reachedAt_; ///< For each value, the last turn at which a move gave it.
    std::uint32_t turn_ = 0;
    std::optional<ValuePlanes> planes_;
};

} // namespace grundyscope::octal
