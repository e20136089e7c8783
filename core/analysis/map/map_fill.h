#pragma once

#include "core/analysis/map/map_grid.h"
#include "core/sequence/patterns/period.h"

namespace grundyscope {

/// The period of one rule, and how much is known of it.
struct PeriodOfRule {
    CellState state = CellState::NotFound;
    Period period{}; ///< If the state has a number.
};

/// The period that `analyze` gives, but it stops at a proof, and computes the terms up to N only if it finds none.
PeriodOfRule periodOf(SweptRule& rule);

/// fillMap() for two heaps whose board is at hand. Unless a conjecture is tested on it, it may still be filling.
void fillMapOfPair(MapGrid& grid, const ResultsPointer& results, const ScriptRunner& runScript,
                   const Progress& progress);

/// Computes every cell, coarse to fine. A rule that fails spoils only its own cells; if all do, it throws the
/// InputError of the first.
SweepLog fillMap(MapGrid& grid, const ScriptRunner& runScript = {}, const Progress& progress = {});

} // namespace grundyscope
