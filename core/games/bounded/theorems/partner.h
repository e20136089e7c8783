#pragma once

#include "core/games/bounded/theorems/rule_class.h"
#include "core/games/rule_input.h"

namespace grundyscope {

/// For a regular rule with max = f, Minimum Nim with min = f + 1; for that Minimum Nim, the regular rule.
/// Requires Classification::hasPartner, with `ruleClass` from the same classification.
RuleInput partnerOf(const RuleInput& rule, RuleClass ruleClass);

} // namespace grundyscope
