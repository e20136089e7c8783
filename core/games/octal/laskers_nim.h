#pragma once

// Lasker's Nim, 4.(3): take any number of counters, or split a heap in two. Its values are those of Nim with 4k − 1 and
// 4k exchanged. By induction the takes give all values of smaller heaps. A split of 4k − 1 into 1 and 4k − 2 also gives
// 4k − 1. The parts of any other split are worth numbers whose xor differs from the heap's value modulo 4.

#include "core/games/octal/octal_code.h"
#include "core/sequence/series/series.h"

namespace grundyscope {

inline bool isLaskersNim(const OctalCode& code)
{
    return shortestForm(code) ==
           OctalCode{.freeSplit = FreeSplit::Any, .repeating = {{.nothing = true, .oneHeap = true}}};
}

constexpr Term laskerValue(Term heap)
{
    return heap + (heap % 4 == 3 ? 1 : 0) - (heap % 4 == 0 && heap > 0 ? 1 : 0);
}

inline SeriesPointer laskerValues(Heap lastHeap)
{
    return seriesReadBy(lastHeap + 1, [](Heap first, std::span<Term> out) {
        for (auto heap = static_cast<Term>(first); Term& value : out) value = laskerValue(heap++);
    });
}

} // namespace grundyscope
