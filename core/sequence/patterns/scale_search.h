#pragma once

#include "core/sequence/patterns/fractal_scale.h"
#include "core/sequence/patterns/more_terms.h"
#include "core/sequence/patterns/recurrence.h"
#include "core/sequence/series/series.h"

#include <optional>

namespace grundyscope {

/// The scale that the terms show, by their recurrences or else by comparing pictures. Requires that `g` is not
/// periodic. A picture needs more terms than most studies have, so it asks `moreTerms` for up to 524,288.
std::optional<FractalScale> observeScale(const SeriesPointer& g, std::span<const Recurrence> recurrences,
                                         const MoreTerms& moreTerms, const Progress& progress = {});

/// The scale of a fan whose rays are not quite straight, if its terms bear out the `factor` that its bounds suggest.
/// It asks for as many terms.
std::optional<FractalScale> observeFan(double factor, const SeriesPointer& g, const MoreTerms& moreTerms,
                                       const Progress& progress = {});

} // namespace grundyscope
