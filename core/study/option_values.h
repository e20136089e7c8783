#pragma once

#include "core/study/results.h"

#include <functional>
#include <optional>
#include <span>

// The values of which g(heap) is the mex, in any game and variant. All require a heap up to N.
namespace grundyscope {

/// Gets the values of some options in a row. The first of them leaves the heap `left`.
using OptionValuesVisitor = std::function<void(Heap left, std::span<const Term> values)>;

/// Those of one run of the heap's options, a block at a time.
void visitValuesOf(const OptionRun& run, const Results& results, Heap heap, const OptionValuesVisitor& visit);

/// The value that a variant adds to those of the moves: that of a pass, or in misère the 0 of a game that is over.
std::optional<Term> valueBesideMoves(const Results& results, Heap heap, bool hasMove);

} // namespace grundyscope
