#pragma once

#include "core/base/progress.h"
#include "core/graph/drawing.h"

#include <string_view>

namespace grundyscope {

/// Reads lines of `a b`, `a,b`, `a -> b`, `(a, b)` or `a: b c`, lone names and `#` comments, as docs/graphs.md lists
/// them. Throws InputError with the line, also for one that has two readings.
Drawing parseEdgeList(std::string_view text, const Progress& progress = {});

} // namespace grundyscope
