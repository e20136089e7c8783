#pragma once

#include "core/games/bounded/huge_heaps/rule_values.h"

namespace grundyscope {

/// O(1) a heap, over the edits alone where a theorem covers the rest, and over a few periods where g has one.
MisereValues misereValuesFor(const RuleValues& normal, const Progress& progress = {});

} // namespace grundyscope
