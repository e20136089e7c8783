#pragma once

#include "core/graph/labelling.h"

#include <ostream>

namespace grundyscope {

/// Writes a digraph that reads back with the same names, arcs and positions. `values`, unless empty, go into each
/// label and into the attribute `grundy`. The vertices of `kernel` get a double circle.
void writeDot(std::ostream& out, const Drawing& drawing, const Labelling& values, std::span<const Vertex> kernel,
              const Progress& progress = {});

} // namespace grundyscope
