#pragma once

#include "core/games/mex/mex_terms.h"

#include <string>

namespace grundyscope {

/// Fills in the terms of a game that allows the same takes from every heap, by the method that suits them best.
/// Returns that method in words. Requires rising runs within 1..N that do not overlap.
std::string fillFromFixedTakes(std::span<const HeapRange> runs, MexTerms& terms, const Progress& progress);

} // namespace grundyscope
