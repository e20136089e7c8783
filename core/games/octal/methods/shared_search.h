#pragma once

// The search of mex_search.h on all cores. Each thread takes the next heap, without waiting for those that the others
// are at, and finds the least value that no move to known heaps gives. Only a handful of moves were left out, and they
// are tried when the heaps before are known. If one gives the value, the search goes on from the next.
//
// Invariant: a move gives each value below a heap's answer, and no move among the heaps then known gives the answer.

#include "core/games/octal/methods/known_heaps.h"

namespace grundyscope::octal {

/// Makes the heaps below `end` known, but stops after a value of `stopValue` or more.
/// For a code that splits and does not repeat.
void searchOnAllCores(KnownHeaps<NarrowValue>& heaps, Heap end, Term stopValue);

} // namespace grundyscope::octal
