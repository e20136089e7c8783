#pragma once

#include "core/games/heap_game.h"
#include "core/games/takes/allowed_takes.h"

namespace grundyscope {

/// A move's take must lie within min and max, edits included, and be in a set.
/// With a set that allows every take, this is the game of the bounds alone, which has all its theorems.
HeapGamePointer gameWithin(Rule bounds, AllowedTakes takes);

} // namespace grundyscope
