#pragma once

#include "core/study/preset.h"

#include <string_view>
#include <vector>

namespace grundyscope {

/// Reads the program's own list of presets.
std::vector<Preset> parsePresets(std::string_view json);

} // namespace grundyscope
