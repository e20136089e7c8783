#pragma once

#include "core/analysis/map/color_scale.h"
#include "core/analysis/map/map_grid.h"
#include "core/analysis/map/map_window.h"

namespace grundyscope {

/// What the colors mean: "period", "largest value up to N = 200".
std::string meaningOfColors(const MapPlan& plan);

/// What it means that a cell is in this state: "only observed, up to N = 200".
std::string meaningOf(CellState state, const MapPlan& plan);

/// "a = 4, b = 6", or "n = 17, k = 3".
std::string nameOfCell(const MapPlan& plan, Heap column, Heap row);

/// "period 24 = 2³ × 3, proved". A law is easier to see in the factors.
std::string contentOfCell(const MapGrid& grid, Heap column, Heap row);

/// The value of a cell as an axis shows it: "1,000", "−3", "0.25".
std::string labelOf(const MapAxis& axis, Heap index);

/// Ticks in the middle of cells with round values, as many as fit on `length` pixels if each label takes
/// roomFor(label) around its tick. Their places go from 0 to 1.
std::vector<MapTick> ticksOf(const MapAxis& axis, CellSpan span, double length,
                             const std::function<double(const std::string&)>& roomFor);

} // namespace grundyscope
