#pragma once

// Guy and Smith's theorem. Let t be the largest take. If g(n + p) = g(n) for s ≤ n < 2s + p + t, and s ≥ 1, then that
// holds for all n ≥ s: of the two heaps that a later move leaves, the larger is always within the periodic part.

#include "core/games/octal/octal_code.h"
#include "core/sequence/patterns/period.h"

namespace grundyscope::octal {

/// The theorem needs a largest take, and does not cover a split into unequal heaps.
inline bool guySmithApplies(const OctalCode& code)
{
    return code.repeating.empty() && code.freeSplit != FreeSplit::Unequal;
}

/// With M heaps known and h = (M − t)/2, there is a proof exactly if the values from heap h on also stand p heaps
/// earlier, for some p < h. Requires a code to which the theorem applies.
inline Certificate guySmithCertificate(const OctalCode& code, Heap knownHeaps)
{
    return {.firstHeap = 1, .run = knownHeaps - (knownHeaps - std::ssize(code.digits)) / 2};
}

} // namespace grundyscope::octal
