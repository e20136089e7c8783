#pragma once

#include "core/games/rule_input.h"
#include "core/sequence/patterns/theorems.h"

namespace grundyscope {

/// For a regular rule with max = f, Minimum Nim with min = f + 1; for that Minimum Nim, the regular rule.
/// Requires that the rule's theorems have a statement on its partner.
RuleInput partnerOf(const RuleInput& rule, const Theorems& theorems);

} // namespace grundyscope
