#pragma once

#include "core/base/progress.h"
#include "core/games/takes/take_set.h"

namespace grundyscope {

/// Throws InputError, with "takes" as its source, for an item whose form shows that it is no take from any heap above
/// 4: n^2, 1-3 or 9..5. It is a sequence, a range or a slip. Items with a parameter or `last` are not judged.
void refuseIdleItems(const TakeSet& set, const Progress& progress);

} // namespace grundyscope
