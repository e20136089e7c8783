#pragma once

#include "core/grundy/bound_block.h"
#include "core/grundy/terms_in_progress.h"

namespace grundyscope::engine {

/// The mex straight from its definition. O(the window's width) a heap, so the best method for narrow windows.
class DirectScan {
public:
    explicit DirectScan(TermsInProgress& terms) : terms_(terms) {}

    void compute(const BoundBlock& block);

    /// Requires the values of the window.
    Term mexOf(HeapRange window);

private:
    Term mexOfWide(HeapRange window);

    TermsInProgress& terms_;
    LargeArray<std::uint64_t> seen_;
};

} // namespace grundyscope::engine
