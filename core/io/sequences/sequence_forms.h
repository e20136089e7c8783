#pragma once

#include "core/base/progress.h"
#include "core/sequence/patterns/sequence.h"

#include <optional>
#include <string_view>

namespace grundyscope {

/// Reads the forms of a sequence that show what they are: an OEIS entry in the internal format, a line of the OEIS's
/// `stripped` file, the program's own JSON and CSV, labelled rows, and a list of (n, value) pairs.
/// None if the text is none of these. Throws InputError, with the line, if it is one with a fault.
std::optional<Sequence> parseMarkedSequence(std::string_view text, const Progress& progress);

} // namespace grundyscope
