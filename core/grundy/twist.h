#pragma once

#include "core/rules/rule.h"
#include "core/sequence/series/series.h"

namespace grundyscope {

/// How a variant's values differ from a plain mex: in misère a heap with no move has 1, and a pass is one more option
/// of every other heap, whose value is the heap's normal one.
struct Twist {
    Term ofNoMove = 0;
    const Series* withoutPass = nullptr; ///< The normal values, if there is a pass.

    bool isNone() const { return ofNoMove == 0 && withoutPass == nullptr; }
};

/// As computeGrundy(), with a twist, and by the range-mex tree alone.
SeriesPointer computeTwisted(const Rule& rule, Heap lastHeap, const Twist& twist, const Progress& progress);

} // namespace grundyscope
