#pragma once

// The method for games with a sparse space: guess a batch of heaps as common (CommonGuesser), then show that the
// guesses are right (RareWitnesses). While one core guesses the next batch, the others show this one.
// At the first heap that fails, the guesses from there on are dropped, and that heap is found by search.
//
// Invariant: a guess becomes known only when it and all heaps before it are shown. The mask decides only the speed.

#include "core/games/octal/methods/common_guesser.h"
#include "core/games/octal/methods/mex_search.h"
#include "core/games/octal/methods/rare_witnesses.h"
#include "core/games/octal/methods/tuning.h"

namespace grundyscope::octal {

class SparseMethod {
public:
    /// The guesser needs a tile behind it, and every take must leave a heap.
    static constexpr Heap fewestKnownHeaps = 256;
    static_assert(fewestKnownHeaps > mostOctalDigits);

    /// For a code that splits and does not repeat, and for the heaps below `end`.
    SparseMethod(KnownHeaps<NarrowValue>& heaps, SparseMask mask, Heap end, const SplitTuning& tuning);

    /// Makes the heaps below `end` known, but stops early after `mostFailures` wrong guesses or at a wide value.
    void advanceTo(Heap end, Heap mostFailures, MexSearch<NarrowValue>& search);

    const SparseMask& mask() const { return mask_; }
    Heap end() const { return end_; }

private:
    /// Guesses and shows ever longer batches, up to `end` or the first heap that fails.
    void advanceWhileCommon(Heap end);

    KnownHeaps<NarrowValue>& heaps_;
    SparseMask mask_;
    Heap end_;
    SplitTuning tuning_;
    std::optional<CommonGuesser> guesser_;
    RareWitnesses witnesses_;
    Heap lastFailure_;
};

} // namespace grundyscope::octal
