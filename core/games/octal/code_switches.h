#pragma once

#include "core/games/switches.h"

namespace grundyscope {

/// A code as a table: a row for each take from 0, with a box for "nothing", "one heap" and "two heaps".
/// A code that ends has an empty row after its last digit, by which it grows.
SwitchRules codeSwitches();

} // namespace grundyscope
