#pragma once

#include "core/formula/expression.h"

#include <string_view>

namespace grundyscope::formulas {

/// Throws InputError, with the column, length and text of the fault. O(length).
Expression parseExpression(std::string_view text);

} // namespace grundyscope::formulas
