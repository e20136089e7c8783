#pragma once

// The findings that only a game with a min and a max has, in words.

#include "core/games/bounded/theorems/linear_rules.h"
#include "core/games/bounded/theorems/rule_class.h"
#include "core/rules/repeating_edits.h"
#include "core/sequence/patterns/theorems.h"

namespace grundyscope {

Statement editsStatement(const RepeatingEdits& edits);
Statement ruleClassStatement(const Classification& kind, Heap lastHeap);
Statement partnerStatement(const Classification& kind, Heap lastHeap);
Statement josephusStatement(Heap step);
Statement squareRootStatement();

/// For Maximum Nim.
Statement raysStatement(const LinearRule& rule, std::span<const Ray> rays);
LosingGrowth growthOfLosingHeaps(const LinearRule& rule);

/// For Minimum Nim. Requires rule.exact.
Statement stepsStatement(const LinearRule& rule);

LosingGrowth growthOfLosingHeaps(const LosingRuns& runs);

} // namespace grundyscope
