#pragma once

#include "core/games/rule_input.h"
#include "core/sequence/patterns/statement.h"

#include <span>

namespace grundyscope {

/// The rule, and a list of the statements that claim something, each with its mark of proved or observed.
/// It needs no package. Whatever a user typed stays text.
std::string findingsAsLatex(const RuleInput& rule, Heap lastHeap, std::span<const Statement> statements);

} // namespace grundyscope
