#pragma once

#include "core/graph/drawing.h"
#include "core/rules/rule.h"

namespace grundyscope {

constexpr double heapSpacing = 46;

/// The heaps in a row, named by their sizes, with an arc for each move from one of them to another.
/// From heap 0 on, its Grundy function is the rule's g. Requires no more than a few thousand heaps.
Drawing ruleGraph(const Rule& rule, HeapRange heaps);

} // namespace grundyscope
