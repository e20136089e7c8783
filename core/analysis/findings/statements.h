#pragma once

#include "core/analysis/findings/match_statements.h"

namespace grundyscope {

/// The most telling first, and the minor ones last.
std::vector<Statement> statementsOf(const Findings& findings);

/// "Period 4, saltus 2".
std::string titleOf(const Period& period);

/// "fractal", "trivially", "no" or "too few terms", for a table's cell.
std::string_view nameOf(FractalVerdict fractal);

/// "proved" or "observed".
std::string_view nameOf(Certainty certainty);

} // namespace grundyscope
