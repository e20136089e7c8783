#pragma once

#include "core/base/notice.h"
#include "core/game/rule_input.h"

namespace grundyscope {

/// For text such as pi(n), which parses but probably not as it was meant. It only parses, so it suits every keystroke.
/// The source is "min" or "max", also for the value of a parameter. A formula that does not parse draws none.
Notices noticesOfFormulas(const RuleInput& input);

} // namespace grundyscope
