#pragma once

#include "core/games/family.h"

namespace grundyscope {

/// Games on two heaps that are typed as their moves, such as Wythoff's. With the second heap empty, each is a game on
/// one: so g(n) is g(n, 0).
Family movesFamily();

} // namespace grundyscope
