#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace grundyscope {

/// Rewrites a study of format 1 or 2 as format 3, with the same games. Nothing else knows the older formats.
/// Throws InputError for a key of theirs that has the wrong type.
void upgradeStudy(nlohmann::json& study);

// Two things meant something else in the formulas and sets of formats 1 and 2. Each is spelt so that it still does.

/// pi(n) and phi(n) were products: pi*(n).
std::string withProductsSpeltOut(const std::string& text);

/// That, and a == b == c compared a truth with c: (a == b) == c.
std::string respeltFormula(const std::string& text);

} // namespace grundyscope
