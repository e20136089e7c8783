#pragma once

#include "core/games/takes/line_evaluator.h"

namespace grundyscope {

/// Whether a condition can hold only for takes that divide the heap, as `n % t == 0 && t < n` shows by its form.
bool allowsOnlyDivisors(const TakeFormula& condition);

/// Lists the takes of such a condition for heap after heap, in O(log N) a heap instead of O(N).
///
/// Each divisor of n is d or n/d for some d ≤ √n. So the condition is worked out once for each such d, along the
/// heaps n = d·x with the take d and with the take x. A sieve then deals those takes to the heaps of a segment.
class DivisorSieve {
public:
    /// Requires a condition without parameters.
    DivisorSieve(const TakeFormula& condition, Heap lastHeap, const Progress& progress)
        : condition_(condition), lastHeap_(lastHeap), progress_(progress)
    {}

    /// Replaces `runs` by the takes within `window`, rising and a run each. Requires heaps up to the last, in order.
    void read(Heap heap, HeapRange window, TakeRuns& runs);

private:
    /// For one d, the x for which each take is allowed from d·x.
    struct Multiples {
        TakeRuns ofSmall; ///< The take d, for x ≥ d.
        TakeRuns ofLarge; ///< The take x, for x > d.
    };

    void sieveFrom(Heap first);
    template <class Visit> void forEachTakeInSegment(Visit visit) const;

    const TakeFormula& condition_;
    Heap lastHeap_;
    Progress progress_;
    std::vector<Multiples> multiples_; ///< From d = 1.
    HeapRange segment_;
    std::vector<std::uint32_t> ends_; ///< For each heap of the segment, the end of its takes in `takes_`.
    std::vector<std::int32_t> takes_;
};

} // namespace grundyscope
