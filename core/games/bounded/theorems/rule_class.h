#pragma once

#include "core/base/progress.h"
#include "core/rules/rule.h"
#include "core/sequence/patterns/certainty.h"
#include "core/sequence/patterns/self_similarity.h"

#include <optional>
#include <string_view>

namespace grundyscope {

/// Maximum Nim has min = 1: it is regular if max steps by 0 or 1, increasing if max never falls.
/// Minimum Nim has max = n.
enum class RuleClass { Regular, Increasing, Minimum, General };

/// "regular", "increasing", "minimum" or "general".
std::string_view nameOf(RuleClass ruleClass);

struct Classification {
    RuleClass ruleClass = RuleClass::Regular;  ///< The first that fits on 0..N and at a few far heaps.
    Certainty certainty = Certainty::Observed; ///< Proved if it is also the first that fits on all heaps.
    bool hasPartner = false;                   ///< It is regular, or Minimum Nim whose min − 1 is regular.
    std::optional<Heap> firstFall{};           ///< Where max first falls, if min = 1 until there.

    /// The far heap that rules out the last class which fits on 0..N.
    std::optional<Heap> farBreak{};

    /// Where the formulas show that min = 1, that max never falls, and how it grows.
    std::optional<FractalVerdict> provedVerdict{};
};

/// Tests the bounds in force, edits included. O(N), and it stops once no class is left.
Classification classifyRule(const Rule& rule, Heap lastHeap, const Progress& progress = {});

/// Whether the formula of min shows that it is 1 at every heap. Edits are not looked at.
bool minIsAlwaysOne(const Rule& rule);

/// Whether the formulas show Minimum Nim in which min never falls, and both min and n − min are unbounded.
bool climbsEverMoreSlowly(const Rule& rule, const Progress& progress = {});

/// The bounds {a, b} if the formulas show that every heap allows the takes a..b, with 1 ≤ a ≤ b and no edits.
std::optional<Bounds> constantBounds(const Rule& rule);

/// Whether the formulas show that the rule is min = 1, max = floor(sqrt(n)), with no edits.
bool isMaximumNimOfSquareRoot(const Rule& rule);

/// k, if the formulas show that the rule is min = 1, max = floor(n/k) with k ≥ 2 and no edits.
std::optional<Heap> josephusStep(const Rule& rule);

} // namespace grundyscope
