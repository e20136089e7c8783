#pragma once

#include "core/display/raster/axis_scale.h"
#include "core/study/study.h"

#include <optional>
#include <string_view>

namespace grundyscope {

/// The part of `wanted` that lies in 0..lastHeap, or else `whole`.
HeapRange rangeWithin(const std::optional<HeapRange>& wanted, Heap lastHeap, HeapRange whole);

/// Reads "A:B", "A..B", "A:", ":B" or one heap. An end past lastHeap is taken for it.
/// Throws InputError if no heap of 0..lastHeap is in the range.
HeapRange parseHeapRange(std::string_view text, Heap lastHeap);

/// The heaps 0..lastHeap along an axis, on which a range is moved as it looks.
struct HeapAxis {
    Heap lastHeap = 0;
    bool logarithmic = false;

    /// With `range` from position 0 to position 1.
    AxisScale scaleOf(HeapRange range) const { return AxisScale::showing(Extent::of(range), logarithmic, 1, 0); }

    /// `factor` times as wide, with `anchor` staying in its place. It changes by a heap at least, where it can.
    HeapRange zoomed(HeapRange range, double anchor, double factor) const;

    /// Moved by `widths` of its own width, but not past an end.
    HeapRange panned(HeapRange range, double widths) const;

    /// As it is if it holds `heap`, else centred on it.
    HeapRange revealing(HeapRange range, Heap heap) const;
    /// A range in which an edit of `heaps` can be seen, with some of what follows from it. As it is, if that holds.
    HeapRange showing(HeapRange range, HeapRange heaps) const;
};

/// Reads "0:12", ":100", "-5:" or nothing. Throws InputError.
ValueRange parseValueRange(std::string_view text);

/// What parseValueRange() reads back.
std::string describe(const ValueRange& range);

} // namespace grundyscope
