#pragma once

#include "core/analysis/oeis/known_sequence.h"

namespace grundyscope {

/// Reads resources/known_sequences.csv, and gathers its rows by rule.
std::vector<KnownRule> parseKnownSequences(std::string_view csv);

} // namespace grundyscope
