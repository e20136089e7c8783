#pragma once

#include "core/analysis/map/map_grid.h"

#include <ostream>

namespace grundyscope {

// Both are streamed, since a map can have 16 million cells. They require a complete grid.

/// One object, with the keys that docs/json.md lists.
void writeMapJson(std::ostream& out, const MapGrid& grid, const Progress& progress = {});

/// A line for each cell: its x, its y, its number, and for a period, a scale or a conjecture what is known of it.
void writeMapCsv(std::ostream& out, const MapGrid& grid, const Progress& progress = {});

} // namespace grundyscope
