#pragma once

#include "ui/figure/scene/figure_spec.h"

namespace grundyscope {

/// The figure of a derived series, such as the losing heaps, against the number of each term. O(N).
/// Throws InputError if the heaps up to N give no term of it.
FigureSpec specOfSeries(const Results& results, SeriesChoice choice, const View& view, const Progress& progress);

} // namespace grundyscope
