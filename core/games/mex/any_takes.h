#pragma once

#include "core/games/mex/mex_terms.h"

#include <functional>
#include <vector>

namespace grundyscope {

/// Replaces `takes` by those of a heap, as rising runs that do not overlap. It is asked for the heaps in order.
using TakesReader = std::function<void(Heap heap, std::vector<HeapRange>& takes)>;

/// Fills in the terms for takes of any kind. A heap with scattered takes marks the value of each option; one with long
/// runs of them pays only for the options in which it differs from the last such heap.
/// `costGrowth` is the power of N with which the work grows, for the share that is reported as done.
void fillFromAnyTakes(const TakesReader& takesOf, double costGrowth, MexTerms& terms, const Progress& progress);

} // namespace grundyscope
