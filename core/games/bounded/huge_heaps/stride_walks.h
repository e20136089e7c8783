#pragma once

// Many steps of a Stride. Each walk goes by single steps, by runs of one length or along a hull, whichever is
// fastest where it stands. For a slope of 1/k that makes O(min(k·log n, ∛n, n/k)) leaps up to heap n.

#include "core/base/progress.h"
#include "core/games/bounded/huge_heaps/hull_walk.h"
#include "core/games/bounded/huge_heaps/stride.h"

#include <optional>

namespace grundyscope {

/// Steps down from `heap` to the first heap at which the step lengthens, or which is at most `floor`.
WideHeap descend(const Stride& stride, WideHeap heap, WideHeap floor, const Progress& progress);

/// A heap on the way up, and a count of the steps.
struct Rung {
    WideHeap heap = 0;
    WideHeap steps = 0;
};

/// Steps up, for as long as neither the heap nor the count passes that of `limit`.
class Ascent {
public:
    /// Requires limit.heap < noSuchHeap.
    Ascent(const Stride& stride, Rung from, Rung limit);

    /// One step or more. Returns false, and stays, at the end.
    bool leap();

    /// Leaps to the end.
    Rung finish(const Progress& progress);

    const Rung& at() const { return at_; }

private:
    bool leapAlongHull();

    const Stride& stride_;
    Rung at_;
    Rung limit_;
    HeapRange hullHeaps_;
    std::optional<HullWalk> hull_;
};

/// Leaps between looks at the Progress: about a millisecond.
constexpr std::int64_t leapsPerCheck = 1 << 14;

} // namespace grundyscope
