#pragma once

#include "core/games/heap_game.h"

namespace grundyscope {

/// The same moves as `game`, with the values of a variant in place of g. It claims none of that game's theorems.
/// Throws InputError, naming the variant, for a game that splits heaps or remembers the last take.
HeapGamePointer withVariant(HeapGamePointer game, Variant variant);

} // namespace grundyscope
