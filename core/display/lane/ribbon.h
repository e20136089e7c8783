#pragma once

#include "core/display/raster/axis_scale.h"
#include "core/rules/rule.h"

#include <array>
#include <vector>

namespace grundyscope {

/// The bounds of the heaps that share a pixel, or of one heap that has several.
struct RibbonColumn {
    HeapRange heaps{};
    std::array<HeapRange, 2> takes{}; ///< By Bound: from its least to its largest there. A min stops at its heap + 1.
    std::array<bool, 2> isEdited{};

    const HeapRange& of(Bound bound) const { return takes[static_cast<std::size_t>(bound)]; }
};

/// The columns of the heaps from 1 on that are in `range`, on an axis of whole length. Where a pixel holds many heaps,
/// it reads a few dozen at either end, so its cost does not grow with N.
std::vector<RibbonColumn> ribbonOf(const Rule& rule, HeapRange range, const AxisScale& axis, const Progress& progress);

} // namespace grundyscope
