#pragma once

#include "core/games/heap_game.h"
#include "core/games/octal/octal_code.h"

namespace grundyscope {

/// A game in which a move takes counters and may split what is left, as its octal code says.
HeapGamePointer octalGame(const OctalCode& code);

} // namespace grundyscope
