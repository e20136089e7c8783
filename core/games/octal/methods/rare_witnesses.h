#pragma once

// The second half of the sparse method: show that each rare value below a guess is given by some move.
//
// Splitting off a heap worth u gives the value r at every heap whose rest is worth u xor r. The bitmap of that value,
// shifted, shows all those heaps at once. Such a move is a witness for r. Each rare value keeps the witnesses that
// have served, and tries them on a block of 512 heaps until none is left. For a heap that is left over a new witness
// is sought among the small parts, whose bitmaps share the cache; the more frequent its rest's value, the better.
//
// Invariant: a witness splits off a known heap, never a guessed one, so it stays valid when guesses are taken back.

#include "core/games/octal/methods/heap_bitmaps.h"
#include "core/games/octal/sparse_space.h"

#include <array>
#include <atomic>
#include <optional>

namespace grundyscope::octal {

class RareWitnesses {
public:
    static constexpr Heap heapsPerBlock = 512;

    /// For the heaps below `end`.
    RareWitnesses(const KnownHeaps<NarrowValue>& heaps, SparseMask mask, Heap end, std::size_t bitmapBytes);

    /// Begins on the guesses from the last known heap up to `end`.
    void begin(Heap end);

    /// Shows that a move gives `value` at each of these heaps where it is rare and below the guess.
    /// Different values may be shown at once on different threads.
    void show(Term value);

    /// Once all values are shown, the first heap at which one failed, or else `end`. The guesses before it are right.
    Heap finish();

    /// Witnesses whose bitmaps need the same shift within a byte, so that they are ORed first and shifted once.
    struct WitnessGroup {
        std::array<Heap, 8> bytes{}; ///< Where the bitmaps hold the bit that each gives heap 0.
        std::uint32_t count = 0;     ///< The others repeat the first.
        std::uint32_t shift = 0;
    };

private:
    /// How far back the heap lies that is left by a move which gives `value`, if there is such a move.
    std::optional<Heap> findMove(Heap heap, Term value) const;
    bool canBeWitness(Heap heap, Heap distance, Term value) const;
    void noteFailure(Heap heap);

    const KnownHeaps<NarrowValue>& heaps_;
    SparseMask mask_;
    HeapBitmaps bitmaps_;
    std::vector<std::vector<WitnessGroup>> witnessesOf_;

    Heap firstBlock_ = 0;
    Term largestGuess_ = 0;
    std::size_t wordsPerValue_ = 0;
    std::vector<std::uint64_t> guessedAtLeast_; ///< For each value, a bit for each heap from firstBlock_ on.
    std::atomic<Heap> firstFailure_ = 0;
};

} // namespace grundyscope::octal
