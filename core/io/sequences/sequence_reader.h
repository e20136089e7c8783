#pragma once

#include "core/base/progress.h"
#include "core/sequence/patterns/sequence.h"

#include <string_view>

namespace grundyscope {

/// Reads an OEIS b-file (`index value` lines, from any index), or terms separated by commas or white space,
/// which count from 0. Both may have `#` comments, and title lines before the first number.
/// It also reads the forms that show what they are: an OEIS entry in the internal format, a line of the OEIS's
/// `stripped` file, the program's own JSON and CSV, labelled rows, and a list of (n, value) pairs.
/// Returns a term at least, or throws InputError with the line and the text at fault. O(length).
Sequence parseSequence(std::string_view text, const Progress& progress = {});

} // namespace grundyscope
