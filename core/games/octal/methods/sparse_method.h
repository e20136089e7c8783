#pragma once

// The method for games with a sparse space: guess a batch of heaps as common (CommonGuesser), then show that the
// guesses are right (RareWitnesses). While one core guesses the next batch, the others show this one.
// At the first heap that fails, the guesses from there on are dropped, and that heap is found by search.
//
// Invariant: a guess becomes known only when it and all heaps before it are shown. The mask decides only the speed.

#include "core/games/octal/methods/common_guesser.h"
#include "core/games/octal/methods/mex_search.h"
#include "core/games/octal/methods/rare_witnesses.h"
#include "core/games/octal/methods/split_tuning.h"

namespace grundyscope::octal {

class SparseMethod {
public:
    SparseMethod(KnownHeaps<NarrowValue>& heaps, const SplitTuning& tuning) : heaps_(heaps), tuning_(tuning) {}

    /// Makes heaps below `end` known for as long as this beats the search, which may be not at all.
    /// Its tables are made to last until `horizon`.
    void advance(Heap end, Heap horizon, MexSearch<NarrowValue>& search);

    /// Gives back its memory. The tables are built anew from the known heaps when needed.
    void dropTables();

private:
    /// Wrong guesses per heap at which this is no faster than the search; at most 0 if it never is.
    double breakEvenFailureRate(Heap rareHeaps) const;
    /// Stops early after `mostFailures` wrong guesses, or at a wide value.
    void advanceTo(Heap end, Heap mostFailures, MexSearch<NarrowValue>& search);
    /// Guesses and shows ever longer batches, up to `end` or the first heap that fails.
    void advanceWhileCommon(Heap end);

    KnownHeaps<NarrowValue>& heaps_;
    SplitTuning tuning_;
    ValueCounts counts_;
    Heap counted_ = 1;

    // The tables, which hold for one mask and the heaps below one horizon.
    SparseMask mask_;
    Heap horizon_ = 0;
    std::optional<CommonGuesser> guesser_;
    std::optional<RareWitnesses> witnesses_;
    Heap lastFailure_ = 0;
};

} // namespace grundyscope::octal
