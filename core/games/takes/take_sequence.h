#pragma once

#include "core/games/takes/line_evaluator.h"

namespace grundyscope {

/// The most values that the counter of a sequence with an end may run through.
constexpr Heap mostSequenceItems = 10'000'000;

/// The takes within `window` that an item such as "j^2 for j = 1.." allows at a heap. O(items up to the window's end).
/// Throws InputError if it has too many items, or has no end and does not rise.
TakeRuns takesOfSequence(const TakeItem& item, Heap heap, HeapRange window, formulas::PrimeTable& primes,
                         const Progress& progress);

/// A sequence with no end is read only until it passes the heap, so one that falls later would lose takes unseen.
/// This looks far ahead, and throws InputError if it finds a fall.
void checkRiseAhead(const TakeItem& item, Heap heap, formulas::PrimeTable& primes, const Progress& progress);

} // namespace grundyscope
