#pragma once

#include "core/games/octal/methods/sparse_method.h"

namespace grundyscope::octal {

/// Picks, for each stretch of heaps, the method that the heaps before it suggest is fastest.
class SplitMethodChooser {
public:
    SplitMethodChooser(KnownHeaps<NarrowValue>& heaps, const SplitTuning& tuning) : heaps_(heaps), tuning_(tuning) {}

    /// Makes as many of the heaps below `end` known as the sparse method should, which may be none.
    /// Its tables are made to last until `horizon`.
    void advanceSparsely(Heap end, Heap horizon, MexSearch<NarrowValue>& search);

    /// Gives back the sparse method's memory. It is built anew from the known heaps when needed.
    void dropTables() { sparse_.reset(); }

private:
    /// Wrong guesses per heap at which the sparse method is no faster than the search; at most 0 if it never is.
    double breakEvenFailureRate(Heap rareHeaps) const;

    KnownHeaps<NarrowValue>& heaps_;
    SplitTuning tuning_;
    ValueCounts counts_;
    Heap counted_ = 1;
    std::optional<SparseMethod> sparse_;
};

} // namespace grundyscope::octal
