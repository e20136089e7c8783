#pragma once

#include "core/display/raster/axis_scale.h"

#include <functional>
#include <string>

namespace grundyscope {

struct Tick {
    std::int64_t number = 0;
    std::string label; ///< Exact: "999,999,990", "2.5×10⁸", "10⁶".

    bool operator==(const Tick&) const = default;
};

/// Round whole numbers on the axis, as many as fit if each label takes roomFor(label) pixels around its tick.
std::vector<Tick> ticksOf(const AxisScale& scale, const std::function<double(const std::string&)>& roomFor);

} // namespace grundyscope
