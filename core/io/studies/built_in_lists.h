#pragma once

#include "core/analysis/oeis/known_sequence.h"
#include "core/study/preset.h"

#include <string_view>
#include <vector>

namespace grundyscope {

/// Reads resources/presets.json.
std::vector<Preset> parsePresets(std::string_view json);

/// Reads resources/known_sequences.csv, and gathers its rows by rule.
std::vector<KnownRule> parseKnownSequences(std::string_view csv);

} // namespace grundyscope
