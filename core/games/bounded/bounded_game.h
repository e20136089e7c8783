#pragma once

#include "core/games/heap_game.h"
#include "core/rules/rule.h"

namespace grundyscope {

/// Restricted Nim: a move takes between min(n) and max(n) counters from a heap of n.
HeapGamePointer boundedGame(Rule rule);

} // namespace grundyscope
