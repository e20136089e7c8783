#pragma once

#include "core/analysis/map/map_grid.h"

namespace grundyscope {

/// fillMap() for two heaps whose board is at hand. Unless a conjecture is tested on it, it may still be filling.
void fillMapOfPair(MapGrid& grid, const ResultsPointer& results, const ScriptRunner& runScript,
                   const Progress& progress);

/// Computes every cell, coarse to fine. A rule that fails spoils only its own cells; if all do, it throws the
/// InputError of the first.
SweepLog fillMap(MapGrid& grid, const ScriptRunner& runScript = {}, const Progress& progress = {});

/// What a closer look at the rule of a cell adds.
struct RuleGlance {
    std::string remark{};     ///< The rest of what is known of its period, or why it fails.
    ResultsPointer results{}; ///< For a small plot: enough terms to show a period, if that is few. None if it fails.
};

RuleGlance glanceAt(const MapPlan& plan, std::size_t rule, const ScriptRunner& runScript,
                    const Progress& progress = {});

} // namespace grundyscope
