#pragma once

#include "core/grundy/bound_block.h"
#include "core/grundy/terms_in_progress.h"
#include "core/grundy/value_set.h"

namespace grundyscope::engine {

/// Keeps the set of values in the window, and moves its ends from each heap to the next.
/// Right for any rule; near O(1) a heap while both ends only creep, as when they move forward.
class MovingWindow {
public:
    explicit MovingWindow(TermsInProgress& terms) : terms_(terms) {}

    /// The heaps that would enter or leave on the way to `window`.
    Heap distanceTo(HeapRange window) const;

    void compute(const BoundBlock& block, const BlockProfile& profile);

private:
    bool glideThrough(const BoundBlock& piece);
    void stepThrough(BoundBlock block);
    void moveFarTo(HeapRange window);

    void enter(Term value)
    {
        if (counts_[value]++ == 0) values_.insert(value);
    }
    void leave(Term value)
    {
        if (--counts_[value] == 0) values_.erase(value);
    }

    TermsInProgress& terms_;
    HeapRange window_;
    LargeArray<Term> counts_; ///< How often each value occurs in the window.
    ValueSet values_;
};

} // namespace grundyscope::engine
