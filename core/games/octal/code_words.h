#pragma once

#include "core/games/octal/octal_code.h"

namespace grundyscope {

/// The rule as a sentence: "A move takes 1 or 2 counters and leaves nothing, one heap or two heaps."
std::string sentenceOf(const OctalCode& code);

} // namespace grundyscope
