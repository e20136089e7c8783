#pragma once

#include "core/sequence/patterns/fractal_scale.h"
#include "core/study/results.h"

namespace grundyscope {

// What a figure draws of the findings, without waiting for the others.

/// The scale of findStructure: none if g is periodic. It may compute a million terms, so not for the GUI thread.
std::optional<FractalScale> findScale(const Results& results, const Progress& progress = {});

/// The rays of generations 0 to 7, or none unless a theorem gives them. Its cost does not grow with N.
std::vector<Ray> findRays(const Results& results);

} // namespace grundyscope
