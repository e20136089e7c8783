#pragma once

#include "core/analysis/sweep/sweep_axis.h"
#include "core/games/rule_input.h"

namespace grundyscope {

/// Gives a parameter one value of a sweep. A slider that has no stop there takes the range and step of the sweep,
/// or for a list is stretched to hold the value.
void setSliderTo(Parameter& slider, const SweepAxis& axis, const std::string& value);

} // namespace grundyscope
