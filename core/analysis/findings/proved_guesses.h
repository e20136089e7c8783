#pragma once

#include "core/analysis/findings/findings.h"

namespace grundyscope {

/// Puts the recurrences that are only observed to the prover. They are marked as proved, dropped, or left as they are.
void proveGuesses(Findings& findings, const Results& results, const Progress& progress);

} // namespace grundyscope
