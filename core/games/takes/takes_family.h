#pragma once

#include "core/games/family.h"
#include "core/games/takes/allowed_takes.h"

namespace grundyscope {

/// Games whose takes must be in a set, as well as within min and max.
Family takesFamily();

// For the games that add to these.

Field takesField();

/// Reads a set, and refuses one that cannot be what was meant. An InputError has "takes" as its source.
TakeSet checkedTakeSet(const std::string& text, const ParameterValues& parameters, const Progress& progress);

/// The same for a rule's set.
TakeSet takeSetIn(const RuleInput& input, const Progress& progress);

} // namespace grundyscope
