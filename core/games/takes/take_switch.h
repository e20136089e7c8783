#pragma once

#include "core/games/switches.h"

namespace grundyscope {

/// A strip of the small takes, each on if the set allows it before min and max. It is empty if the takes depend on n.
///
/// A click changes one take and leaves all else as it was. Plain numbers are sorted and joined into ranges, and
/// formulas stay as typed: "1, 3, 4" with 2 is "1..4", and "isprime(t)" without 2 is "isprime(t) except 2".
SwitchRules takeSwitches();

} // namespace grundyscope
