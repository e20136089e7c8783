#pragma once

#include "core/games/rule_input.h"

namespace grundyscope {

/// The slider with which a newly typed letter shows something. That of a factor or a power of n runs from 0 to 1,
/// since a bound of n or more is no bound at all.
Parameter firstSliderFor(char letter, const RuleInput& rule);

/// Whether it is as firstSliderFor() gave it, for some rule.
bool isFirstSlider(const Parameter& parameter);

} // namespace grundyscope
