#pragma once

// Lasker's Nim, 4.(3): take any number of counters, or split a heap in two. Its values are those of Nim with 4k − 1 and
// 4k exchanged. By induction the takes give all values of smaller heaps. A split of 4k − 1 into 1 and 4k − 2 also gives
// 4k − 1. The parts of any other split are worth numbers whose xor differs from the heap's value modulo 4.

#include "core/games/heap_values.h"
#include "core/games/octal/octal_code.h"
#include "core/sequence/patterns/period.h"

namespace grundyscope {

inline bool isLaskersNim(const OctalCode& code)
{
    return shortestForm(code) ==
           OctalCode{.freeSplit = FreeSplit::Any, .repeating = {{.nothing = true, .oneHeap = true}}};
}

SeriesPointer laskerValues(Heap lastHeap);

ProvedPeriod laskerPeriod();

/// They find the winning splits of a heap without trying each. Throws InputError if a value would be too large.
HeapValuesPointer laskerValuesForPlay(Heap largestHeap);

} // namespace grundyscope
