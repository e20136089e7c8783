#pragma once

#include "core/base/progress.h"
#include "core/graph/drawing.h"

#include <string_view>

namespace grundyscope {

/// Reads lines of `a b`, `a,b` or `a -> b`, lone names and `#` comments. Throws InputError with the line.
Drawing parseEdgeList(std::string_view text, const Progress& progress = {});

} // namespace grundyscope
