#pragma once

#include "core/games/family.h"
#include "core/io/json/json_field.h"

// Reads a rule of a study. Each function throws InputError, naming the key.

namespace grundyscope {

/// The one that its `kind` names; with none, the one that its keys fit.
const Family& familyIn(const JsonField& rule);

/// All but its edits. A key that states some other game is refused.
RuleInput ruleIn(const JsonField& rule, const Family& family);

/// The same with its own kind and its edits.
RuleInput ruleIn(const JsonField& rule);

std::map<char, Parameter> parametersIn(const JsonField& parameters);

} // namespace grundyscope
