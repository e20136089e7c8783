#pragma once

// Guy and Smith's theorem. Let t be the largest take. If g(n + p) = g(n) for s ≤ n < 2s + p + t, and s ≥ 1, then that
// holds for all n ≥ s: of the two heaps that a later move leaves, the larger is always within the periodic part.
//
// So with M heaps known and h = (M − t)/2, there is a proof exactly if the values from heap h on also stand p heaps
// earlier, for some p < h. A rolling hash finds the least such p in O(M) with no memory; a match is then compared in
// full.

#include "core/games/octal/methods/known_heaps.h"

#include <optional>

namespace grundyscope::octal {

struct Repetition {
    Heap start = 0;
    Heap length = 1;
};

/// The theorem needs a largest take, and does not cover a split into unequal heaps.
inline bool guySmithApplies(const OctalCode& code)
{
    return code.repeating.empty() && code.freeSplit != FreeSplit::Unequal;
}

/// The least period, with its least start, if the known heaps prove one.
template <class Value> std::optional<Repetition> provePeriod(const KnownHeaps<Value>& heaps);

} // namespace grundyscope::octal
