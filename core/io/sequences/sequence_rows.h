#pragma once

#include "core/base/progress.h"
#include "core/sequence/patterns/sequence.h"

#include <optional>
#include <string_view>

namespace grundyscope {

/// Reads a table that lies on its side, as books print it: a row `n 0 1 2` above a row `g(n) 0 1 0`, and perhaps more
/// such pairs below. None if no row near the top is labelled n. Throws InputError with the line.
std::optional<Sequence> parseLabelledRows(std::string_view text, const Progress& progress);

} // namespace grundyscope
