#pragma once

#include "core/games/mex/mex_terms.h"
#include "core/rules/rule.h"

namespace grundyscope {

/// Fills in the terms under a min and a max, in O(log N) a heap.
///
/// A sweep upward stamps each value with the last heap that had it. When it stands at the right end of a heap's
/// window of options, their mex is the least value last seen left of the window. If that is the value of the pass,
/// the next such value is taken. Where a right end falls, the remaining heaps are first filed under their right ends,
/// in 12 more bytes a heap.
void sweepWindows(const Rule& rule, MexTerms& terms, const Progress& progress);

} // namespace grundyscope
