#pragma once

#include "core/sequence/series/series.h"

namespace grundyscope {

/// Whether g stays so far below N that a plot of n − g(n) is only a diagonal. `largestInView` is the largest value
/// that is plotted. Of the other heaps it reads a few runs, so it is instant, and a zoom does not change the answer.
bool differenceIsDiagonal(const Series& g, double largestInView);

} // namespace grundyscope
