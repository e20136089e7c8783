#pragma once

#include "core/games/mex/mex_terms.h"

#include <vector>

namespace grundyscope {

/// The method for many takes and few values, as with the primes.
///
/// It asks of each value in turn whether a take reaches it, and stops at the first that does. A value that many heaps
/// have is reached at once. To show that a rare one is not reached, it goes through that value's heaps instead of the
/// takes. Heaps and takes are listed by parity, since a set such as the primes has hardly any takes of one parity.
class ValueLists {
public:
    /// Requires rising takes, none above the last heap.
    ValueLists(std::span<const Heap> takes, MexTerms& terms);

    /// Works out `heaps` in order until it has made `budget` tests. Returns the first heap that it leaves undone.
    /// Requires that all earlier heaps are known, and that each of `heaps` has a move.
    Heap fill(HeapRange heaps, Heap budget);

private:
    using ByParity = std::array<std::vector<std::int32_t>, 2>;

    bool reaches(std::int32_t heap, Term value);
    void listUpTo(Heap end);

    MexTerms& terms_;
    ByParity takes_;
    std::array<std::size_t, 2> takesInReach_{};
    std::vector<bool> isTake_;
    std::vector<ByParity> heapsWith_; ///< By value.
    Heap listed_ = 0;
    Heap tests_ = 0;
};

} // namespace grundyscope
