#pragma once

#include "core/games/family.h"

namespace grundyscope {

/// Games such as Fibonacci Nim, in which min, max or the takes depend on the take before.
Family lastTakeFamily();

} // namespace grundyscope
