#pragma once

// The lanes of the functions of whole numbers that draw on a sieve or on the lanes before, or that climb the bits of an
// index. A lane that they cannot do quickly is NaN.

#include "core/formula/fast/lane_arithmetic.h"

namespace grundyscope::formulas {

void primeCountLanes(const LaneStep& step, bool onlyTests);
void primeLanes(const LaneStep& step);
void totientLanes(const LaneStep& step);

/// Requires bases within the modulus.
void powerRemainderLanes(const LaneStep& step);
void factorialRemainderLanes(const LaneStep& step);
void fibonacciRemainderLanes(const LaneStep& step);

} // namespace grundyscope::formulas
