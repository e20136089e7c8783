#pragma once

#include "core/grundy/bound_stream.h"
#include "core/grundy/direct_scan.h"
#include "core/grundy/last_seen_tree.h"

namespace grundyscope::engine {

/// Grundy values of any rule. O(log N) a heap.
///
/// Each heap is filed under the right end of its window. A sweep upward stamps each value with its last position,
/// and on reaching that end, the heap's value is the least one last seen left of the window.
/// If that is the value of a pass, the next such value is taken.
class RangeMex {
public:
    /// The sweep can step back by `undoDepth` heaps, a power of two.
    RangeMex(TermsInProgress& terms, DirectScan& scan, Heap undoDepth);

    /// The heaps that it has yet to read before it can go on to a block with these right ends.
    Heap backlog(HeapRange rights) const { return std::max<Heap>(rights.first - swept_, 0); }

    /// Computes one block in no more memory than its own. Declines, and returns false, if too many of its windows
    /// end where the sweep cannot return to.
    bool compute(const BoundBlock& block, const BlockProfile& profile);

    /// Computes `block` and all that the stream has after it, in 8 more bytes a heap, or 12 with a pass.
    void computeAll(BoundBlock block, BoundStream& stream);

private:
    void computeInOrder(const BoundBlock& block);
    bool affordsScans(const BoundBlock& block, Heap leastRight);
    void startFiling(HeapRange heaps, HeapRange rights);
    void file(const BoundBlock& block);
    void sweepFiled(const Progress& progress);
    void sweepTo(Heap end);
    template <class Vectors> void stamp(Vectors vectors, Heap heap);
    template <class Vectors> Term twistedMex(Vectors vectors, std::int32_t left, Heap place);
    void readPasses(const BoundBlock& block, HeapRange heaps);
    void makeRoomFor(Heap newHeaps);

    TermsInProgress& terms_;
    DirectScan& scan_;
    LastSeenTree tree_;
    Heap swept_ = 0;   ///< The heaps below it are in the tree.
    Heap largest_ = 0; ///< No value that the tree has given is larger.

    std::vector<Stamp> replaced_; ///< A ring of the stamps that the last heaps overwrote.
    Heap undoLimit_ = 0;          ///< The sweep can step back to here.
    Heap scanned_ = 0;

    // Lists of waiting heaps. While it waits, a heap holds the left end of its window in place of its value.
    HeapRange filedRights_;
    HeapRange filed_;
    LargeArray<Term> firstWaiting_;
    LargeArray<Term> nextWaiting_;
    LargeArray<Term> passes_; ///< Where a pass leads, for the heaps in hand.
};

} // namespace grundyscope::engine
