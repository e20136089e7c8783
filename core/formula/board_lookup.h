#pragma once

#include "core/base/limits.h"

#include <string_view>

namespace grundyscope::formulas {

/// g(x, y) is the entry x + boardStride·y of the table of this name, which no user can spell.
constexpr std::string_view boardTableName = "g(x, y)";
constexpr Heap boardStride = limits::lastHeapOnBoard + 1;

} // namespace grundyscope::formulas
