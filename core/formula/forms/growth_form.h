#pragma once

#include "core/base/progress.h"
#include "core/formula/forms/growth_arithmetic.h"

#include <vector>

namespace grundyscope::formulas {

/// For each node. Some tens of microseconds a node. Requires firstHeap ≥ 1.
std::vector<Growth> growthOfNodes(const Expression& expression, double firstHeap, const Progress& progress = {});

} // namespace grundyscope::formulas
