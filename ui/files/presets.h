#pragma once

#include "core/study/preset.h"

#include <vector>

namespace grundyscope {

/// The presets built into the program, in the order of their groups.
const std::vector<Preset>& builtInPresets();

} // namespace grundyscope
