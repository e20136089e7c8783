#pragma once

#include "core/games/family.h"

namespace grundyscope {

/// Restricted Nim whose min and max are formulas.
Family formulaFamily();

/// Restricted Nim whose min and max are filled in by a script.
Family scriptFamily();

// For the families that add to min and max. An InputError has the field's key as its source.

Field boundField(Bound bound);
Formula parseField(const std::string& text, const std::string& key);

/// The rule's min and max, with its edits.
Rule boundsIn(const RuleInput& input, const ParameterValues& parameters, const Progress& progress);

} // namespace grundyscope
