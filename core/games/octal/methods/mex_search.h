#pragma once

// The method for games with no sparse space. The first few thousand splits give most values: mark those. Then go round
// the other splits, a chunk at a time, looking with vector compares for the few least values still missing. One that
// is found makes way for the next. The sought values lie close together, so a chunk is first cut down to bytes.
//
// Invariant: every value below the least one sought is given by a move. That one is the answer once it has been sought
// for a whole round.

#include "core/games/octal/methods/repeating_takes.h"

namespace grundyscope::octal {

/// Asks for the least value, from `least` on, that `heap` cannot reach by a move that leaves only heaps below `known`.
struct MexQuestion {
    Heap heap = 0;
    Heap known = 0;
    Term largest = 0; ///< Of the values of the heaps below `known`.
    Term least = 0;
};

template <class Value> class MexSearch {
public:
    MexSearch(const KnownHeaps<Value>& heaps, RepeatingTakes& repeating) : heaps_(heaps), repeating_(repeating) {}

    /// The value of the next heap.
    Term nextValue();

    /// Reads no heap from `known` on, nor their count, so another thread may add to them. Not for repeating codes.
    Term answer(const MexQuestion& question);

private:
    Term nextValueWithoutSplits() const;
    void markMoves(const MexQuestion& question, Heap lastPart);
    Term nextUnmarked(Term first) const;
    Term searchSplits(const MexQuestion& question, Heap firstPart) const;

    const KnownHeaps<Value>& heaps_;
    RepeatingTakes& repeating_;
    std::vector<std::uint8_t> marks_;
    std::uint8_t turn_ = 0; ///< A value is marked if its mark equals this, which spares clearing them for each heap.
};

} // namespace grundyscope::octal
