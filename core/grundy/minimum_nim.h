#pragma once

#include "core/grundy/direct_scan.h"

namespace grundyscope::engine {

/// Grundy values of Minimum Nim. O(1) a heap, for any min.
///
/// In any game values first appear in the order 0, 1, 2, ..., so the mex of the heaps 0..r is the number of first
/// appearances among them. A window that does not begin at heap 0, as after an edit, is scanned.
class MinimumNim {
public:
    MinimumNim(TermsInProgress& terms, DirectScan& scan) : terms_(terms), scan_(scan) {}

    /// The heaps that it has yet to read before it can go on.
    Heap backlog() const { return terms_.known - indexed_; }

    void compute(const BoundBlock& block, const BlockProfile& profile);

    /// The same, but a block whose heaps all have one value is not written: that value is returned.
    /// Then no other method can follow, and every window to come must begin at heap 0.
    std::optional<Term> computeUnlessFlat(const BoundBlock& block, const BlockProfile& profile);

private:
    std::optional<Term> flatValueOf(const BoundBlock& block, const BlockProfile& profile);
    void indexUpTo(Heap last);
    void indexRepeatsUpTo(Heap last);
    void indexNext();
    Term valuesUpTo(Heap last) const;

    TermsInProgress& terms_;
    DirectScan& scan_;
    LargeArray<std::uint64_t> isNew_; ///< A bit for each heap.
    LargeArray<Term> newBefore_;      ///< For each word of those bits, how many are set before it.
    Heap indexed_ = 0;
    Heap values_ = 0;
};

} // namespace grundyscope::engine
