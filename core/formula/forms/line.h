#pragma once

// Exact arithmetic on a Shape::Linear.

#include "core/base/wide_heap.h"
#include "core/formula/forms/shape.h"

#include <algorithm>

namespace grundyscope {

inline WideHeap numeratorAt(const Shape::Linear& line, WideHeap heap)
{
    return line.slope * heap + line.offset;
}

inline WideHeap heightAt(const Shape::Linear& line, WideHeap heap)
{
    return floorQuotient(numeratorAt(line, heap), line.divisor);
}

/// The least heap at which the line is at least this high, or noSuchHeap. Requires slope ≥ 0.
inline WideHeap firstReaching(const Shape::Linear& line, WideHeap height)
{
    const WideHeap lacking = line.divisor * height - line.offset;
    if (lacking <= 0) return 0;
    return line.slope == 0 ? noSuchHeap : std::min(noSuchHeap, floorQuotient(lacking - 1, line.slope) + 1);
}

} // namespace grundyscope
