#pragma once

#include "core/base/progress.h"
#include "core/sequence/patterns/sequence.h"

#include <optional>
#include <string_view>

namespace grundyscope {

/// Reads the forms that show themselves by a mark near the top: an OEIS entry or line, JSON, CSV with a heading,
/// labelled rows, or pairs in brackets. None for any other text. Throws InputError.
std::optional<Sequence> readMarkedForm(std::string_view text, const Progress& progress);

} // namespace grundyscope
