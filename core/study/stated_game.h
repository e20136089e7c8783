#pragma once

#include "core/study/results.h"

#include <optional>

namespace grundyscope {

/// A game as far as the user has stated it. Nothing may be claimed from the heaps beyond.
struct StatedGame {
    HeapGamePointer game;
    std::optional<Heap> lastHeap{}; ///< None if formulas state all heaps.
};

/// The game of `results`. But a script states no heap beyond N; and where a bound has no formula and its table gives
/// every heap up to N, the game ends with that table, in place of going on as plain Nim.
StatedGame statedGameOf(const Results& results, const Progress& progress);

/// The rule with these texts, by the keys of their fields, in the family that they call for. With none it is plain Nim.
/// Throws InputError if no family has all of those fields.
RuleInput ruleStatedBy(const std::map<std::string, std::string>& texts);

} // namespace grundyscope
