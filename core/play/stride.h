#pragma once

#include "core/base/progress.h"
#include "core/formula/shape.h"

#include <algorithm>

namespace grundyscope {

/// Holds the product of two heaps.
__extension__ using WideHeap = __int128;

/// Stands for a heap that does not exist: it is larger than every Heap.
constexpr WideHeap noSuchHeap = WideHeap{1} << 63;

/// Requires divisor > 0.
inline WideHeap floorQuotient(WideHeap dividend, WideHeap divisor)
{
    // Nearly all the time of a huge heap goes here, and a 64-bit division is much the cheaper.
    if ((dividend | divisor) >> 64 == 0)
        return static_cast<std::uint64_t>(dividend) / static_cast<std::uint64_t>(divisor);
    return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

/// The step n → n − length(n) on which both linear Maximum and Minimum Nim rest,
/// where length(n) = max(1, line(n) + extra). Requires a line whose slope lies within 0..1. All is O(1).
class Stride {
public:
    /// The heaps first, first + length, ..., each the step up from the one before.
    struct Run {
        WideHeap first = 0;
        WideHeap length = 1;
        WideHeap moreSteps = 0; ///< After `first`.

        WideHeap after(WideHeap steps) const { return first + steps * length; }
    };

    Stride(const Shape::Linear& line, Heap extra)
        : slope_(line.slope), offset_(line.offset + WideHeap{extra} * line.divisor), divisor_(line.divisor)
    {}

    WideHeap lengthAt(WideHeap heap) const
    {
        return std::max<WideHeap>(1, floorQuotient(slope_ * heap + offset_, divisor_));
    }

    /// Whether the length changes within a step this long, so that no two such steps follow each other.
    bool outrunsItsLength(WideHeap length) const { return length > 1 && length * slope_ >= divisor_; }

    /// Requires length = lengthAt(heap).
    bool lengthensAt(WideHeap heap, WideHeap length) const
    {
        return length > 1 && slope_ * (heap - 1) + offset_ < divisor_ * length;
    }

    /// The least heap whose step is at least this long.
    WideHeap firstWithLength(WideHeap length) const
    {
        const WideHeap lacking = divisor_ * length - offset_;
        if (length <= 1 || lacking <= 0) return 0;
        return slope_ == 0 ? noSuchHeap : std::min(noSuchHeap, floorQuotient(lacking + slope_ - 1, slope_));
    }

    /// The least heap whose step ends on `heap` or above.
    WideHeap up(WideHeap heap) const
    {
        const WideHeap excess = offset_ + divisor_ * (heap - 1);
        if (excess < 0) return std::min(noSuchHeap, heap + 1);
        if (slope_ == divisor_) return noSuchHeap;
        return std::min(noSuchHeap, std::max(heap, floorQuotient(excess, divisor_ - slope_)) + 1);
    }

    /// The steps up from `heap`, for as long as they have one length.
    Run runAbove(WideHeap heap) const
    {
        const WideHeap first = up(heap);
        const WideHeap length = first - heap;
        if (first == noSuchHeap || outrunsItsLength(length)) return {first, length, 0};
        return {first, length, floorQuotient(firstWithLength(length + 1) - 1 - first, length)};
    }

private:
    WideHeap slope_;
    WideHeap offset_;
    WideHeap divisor_;
};

/// Runs between looks at the Progress: about a millisecond.
constexpr std::int64_t runsPerCheck = 1 << 16;

} // namespace grundyscope
