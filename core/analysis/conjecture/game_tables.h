#pragma once

#include "core/formula/expression.h"
#include "core/study/results.h"

namespace grundyscope {

/// Gives each Lookup of the expression its table from a game's results: g, generation, zeros, min or max. Making one
/// may take O(N). Throws InputError for a min or max of a game that has none.
void attachGameTables(formulas::Expression& expression, const Results& results, const Progress& progress);

} // namespace grundyscope
