#pragma once

#include "core/rules/rule.h"

#include <optional>
#include <vector>

namespace grundyscope {

struct BoundsAtHeap {
    Heap heap = 0;
    Bounds bounds{};
};

/// The bounds at a few dozen heaps, in order, from `first` up to about 10¹⁸: at steps of ×4 and around the next edits.
/// One of them can refute what all the computed terms suggest. None for tables, or for a formula that is slow so far
/// out.
std::vector<BoundsAtHeap> sampleFarBounds(const Rule& rule, Heap first, const Progress& progress);

/// The share of the heap that max settles at in those samples, if it does, and min's share dies away.
std::optional<double> farShareOfMax(const Rule& rule, const Progress& progress);

} // namespace grundyscope
