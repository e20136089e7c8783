#pragma once

#include "core/games/takes/take_set.h"

namespace grundyscope {

/// How a set is read, set as mathematics in HTML: "{1, 3} ∪ {<i>j</i><sup>2</sup> : <i>j</i> ≥ 2}".
/// Empty if it is too long to take in at a glance.
std::string typeset(const TakeSet& set);

} // namespace grundyscope
