#pragma once

#include "core/base/heap.h"

#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace grundyscope {

/// A set of takes as rising runs that neither overlap nor touch: 1, 2, 3, 8 is {1, 3}, {8, 8}.
using TakeRuns = std::vector<HeapRange>;

/// Where a run with no end stops.
constexpr Heap largestTake = std::numeric_limits<Heap>::max();

/// Adds a run that starts no earlier than the last one. Throws InputError if the list outgrows the memory.
void appendRun(TakeRuns& runs, HeapRange run);

/// Turns ranges in any order, which may overlap or be empty, into runs.
void normalize(TakeRuns& ranges);

/// Appends the parts of `runs` that lie in `window`. O(log runs + parts).
void appendWithin(TakeRuns& out, std::span<const HeapRange> runs, HeapRange window);

TakeRuns unionOf(const TakeRuns& one, const TakeRuns& other);
TakeRuns without(const TakeRuns& runs, const TakeRuns& removed);

/// As a set is typed: "1..3, 8". A run with no end stops at `endless`.
std::string textOfRuns(const TakeRuns& runs, std::string_view endless);

} // namespace grundyscope
