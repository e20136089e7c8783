#pragma once

#include "core/analysis/oeis/known_sequence.h"

namespace grundyscope {

/// The rules whose OEIS sequences are built into the program. The first call computes their openings.
const std::vector<KnownRule>& builtInKnownRules();

} // namespace grundyscope
