#pragma once

#include "core/base/progress.h"
#include "core/formula/formula.h"
#include "core/games/two_heaps/move_list.h"

namespace grundyscope {

/// The same moves with no condition, if that only bounds the last letter: `for t = 1..y if s + t <= x` is
/// `for t = 1..min(y, x - s)`. A bound may lack a value where the condition would never have been asked.
std::optional<MoveItem> withConditionInRange(MoveItem item, const ParameterValues& parameters,
                                             const Progress& progress);

} // namespace grundyscope
