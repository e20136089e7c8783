#pragma once

#include "core/study/results.h"
#include "core/study/study.h"

#include <span>
#include <string>

namespace grundyscope {

/// The cycle(...) that gives these values at the heaps from `first` on, and repeats them.
/// Throws InputError if it would pass the limit on a formula's length.
std::string cycleFormula(Heap first, std::span<const Heap> values);

/// The rule in which each bound's formula repeats its cells in `onePeriod`, without their edits. Throws InputError.
RuleInput withCellsAsPeriod(const Inputs& inputs, const ResultsPointer& results, std::span<const Bound> bounds,
                            HeapRange onePeriod);

} // namespace grundyscope
