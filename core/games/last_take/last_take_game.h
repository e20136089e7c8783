#pragma once

#include "core/games/last_take/last_take_rule.h"

namespace grundyscope {

/// A game in which the take before decides what may be taken next. g(n) is the value of a heap before any move.
HeapGamePointer lastTakeGame(LastTakeRule rule);

} // namespace grundyscope
