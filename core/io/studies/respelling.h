#pragma once

#include <string>

// Two things meant something else in the formulas and sets of formats 1 and 2. Each is spelt so that it still does.

namespace grundyscope {

/// pi(n) and phi(n) were products: pi*(n).
std::string withProductsSpeltOut(const std::string& text);

/// That, and a == b == c compared a truth with c: (a == b) == c.
std::string respeltFormula(const std::string& text);

} // namespace grundyscope
