#pragma once

#include "core/graph/digraph.h"

namespace grundyscope {

/// Positions whose distances follow those in the graph, whichever way its arcs point, with no two vertices touching.
/// Time and memory grow with the square of the vertices. Requires at least one.
std::vector<Point> stressLayout(const Digraph& graph, const Progress& progress = {});

} // namespace grundyscope
