#pragma once

#include "core/analysis/oeis/known_sequence.h"
#include "core/study/preset.h"

#include <vector>

namespace grundyscope {

/// The presets built into the program, in the order of their groups.
const std::vector<Preset>& builtInPresets();

/// The rules whose OEIS sequences are built into the program. The first call computes their openings.
const std::vector<KnownRule>& builtInKnownRules();

} // namespace grundyscope
