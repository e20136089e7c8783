#pragma once

#include "core/analysis/map/color_scale.h"
#include "core/analysis/map/map_plan.h"
#include "core/analysis/map/map_window.h"

namespace grundyscope {

/// The value of a cell as an axis shows it: "1,000", "−3", "0.25".
std::string labelOf(const MapAxis& axis, Heap index);

/// Ticks in the middle of cells with round values, as many as fit on `length` pixels if each label takes
/// roomFor(label) around its tick. Their places go from 0 to 1.
std::vector<MapTick> ticksOf(const MapAxis& axis, CellSpan span, double length,
                             const std::function<double(const std::string&)>& roomFor);

} // namespace grundyscope
