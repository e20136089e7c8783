#pragma once

// A Stride, and many steps of one. Each walk goes by single steps, by runs of one length or along a hull, whichever is
// fastest where it stands. For a slope of 1/k that makes O(min(k·log n, ∛n, n/k)) leaps up to heap n.

#include "core/base/progress.h"
#include "core/formula/forms/line.h"
#include "core/games/bounded/huge_heaps/hull_walk.h"

#include <optional>

namespace grundyscope {

/// The step n → n − length(n) on which both linear Maximum and Minimum Nim rest,
/// where length(n) = max(1, line(n) + extra). Requires a line whose slope lies within 0..1. All is O(1).
class Stride {
public:
    Stride(const Shape::Linear& line, Heap extra)
        : down_{line.slope, line.offset + WideHeap{extra} * line.divisor, line.divisor}
    {}

    /// The length of the step down from a heap, wherever that is above 1.
    const Shape::Linear& down() const { return down_; }

    /// The length of the step up from a heap, wherever that is above 1. At a slope of 1 its divisor is 0.
    Shape::Linear up() const { return {down_.slope, down_.offset - down_.slope, down_.divisor - down_.slope}; }

    WideHeap lengthAt(WideHeap heap) const { return std::max<WideHeap>(1, heightAt(down_, heap)); }

    /// Whether the length changes within a step this long, so that no two such steps follow each other.
    bool outrunsItsLength(WideHeap length) const { return length > 1 && length * down_.slope >= down_.divisor; }

    /// Requires length = lengthAt(heap).
    bool lengthensAt(WideHeap heap, WideHeap length) const
    {
        return length > 1 && numeratorAt(down_, heap - 1) < down_.divisor * length;
    }

    /// The least heap whose step is at least this long.
    WideHeap firstWithLength(WideHeap length) const { return length <= 1 ? 0 : firstReaching(down_, length); }

    /// The least heap whose step ends on `heap` or above.
    WideHeap above(WideHeap heap) const
    {
        const WideHeap excess = down_.offset + down_.divisor * (heap - 1);
        if (excess < 0) return std::min(noSuchHeap, heap + 1);
        if (down_.slope == down_.divisor) return noSuchHeap;
        return std::min(noSuchHeap, std::max(heap, floorQuotient(excess, down_.divisor - down_.slope)) + 1);
    }

private:
    Shape::Linear down_;
};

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
