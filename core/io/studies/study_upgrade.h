#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace grundyscope {

/// Rewrites a study of format 1 or 2 as format 3, with the same games. Nothing else knows the older formats.
/// Throws InputError for a key of theirs that has the wrong type.
void upgradeStudy(nlohmann::json& study);

/// Spells two things so that they mean what they did in the formulas and sets of formats 1 and 2. pi(n) and phi(n)
/// were products: pi*(n). And a == b == c compared a truth with c: (a == b) == c.
std::string respeltFormula(const std::string& text);

} // namespace grundyscope
