#pragma once

#include "core/grundy/bound_block.h"
#include "core/grundy/terms_in_progress.h"

namespace grundyscope::engine {

/// Grundy values of Maximum Nim, by Levine's recurrence. O(1) a heap.
///
/// Let the last f + 1 values be 0..f in some order. If min = 1 and max = f, the next heap sees all but the oldest of
/// them, and repeats it. If max > f and no value in reach is above f, it gets f + 1. Either way the premise holds
/// again. That covers every max that never falls, and any stretch after an edit once the values have settled.
class MaximumNim {
public:
    explicit MaximumNim(TermsInProgress& terms) : terms_(terms) {}

    /// Computes the block for as long as the premise holds. Returns the number of heaps done.
    std::int32_t advance(const BoundBlock& block);

private:
    bool resumeAt(const BoundBlock& block);
    bool holdsAllValues(HeapRange heaps) const;
    bool isRegularAndFar(const BoundBlock& block) const;
    void gather(const BoundBlock& block);
    std::int32_t step(const BoundBlock& block);

    TermsInProgress& terms_;
    Heap next_ = 1;             ///< The heap before which the premise holds.
    std::int32_t top_ = 0;      ///< f.
    std::int32_t lowSince_ = 0; ///< From this heap on, no value is above f.
    Heap nextTry_ = 0;
};

} // namespace grundyscope::engine
