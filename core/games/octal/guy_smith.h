#pragma once

// Guy and Smith's theorem. Let t be the largest take. If g(n + p) = g(n) for s ≤ n < 2s + p + t, and s ≥ 1, then that
// holds for all n ≥ s: of the two heaps that a later move leaves, the larger is always within the periodic part.
//
// If q digits repeat after the take t, then q must divide p, and the bound is 2s + 2p + t: a take above t + p has the
// digit of one that is p smaller, and any other leaves enough. 0.(161) shows that 2s + p + t is too little.

#include "core/games/octal/octal_code.h"
#include "core/sequence/patterns/period.h"

#include <algorithm>

namespace grundyscope::octal {

/// The theorem does not cover a split into unequal heaps. Nor can it ever be met if large multiples of q can be taken
/// to leave one heap, since no move keeps the value.
inline bool guySmithApplies(const OctalCode& code)
{
    const Heap multiple = std::ssize(code.repeating) * (std::ssize(code.digits) + 1);
    return code.freeSplit != FreeSplit::Unequal && !code.digitOf(multiple).oneHeap;
}

/// With M heaps known and h = (M − t)/2, there is a proof exactly if the values from heap h on also stand p heaps
/// earlier, for some p < h. With repeating digits h = (M − t)/3 is enough. Requires a code to which the theorem
/// applies.
inline Certificate guySmithCertificate(const OctalCode& code, Heap knownHeaps)
{
    const Heap firstOfRun = (knownHeaps - std::ssize(code.digits)) / (code.repeating.empty() ? 2 : 3);
    return {.firstHeap = 1, .run = knownHeaps - firstOfRun, .step = std::max<Heap>(std::ssize(code.repeating), 1)};
}

} // namespace grundyscope::octal
