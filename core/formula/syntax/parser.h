#pragma once

#include "core/formula/syntax/syntax.h"

#include <string_view>

namespace grundyscope::formulas {

/// What a text is typed for. All three have the same operators.
enum class Grammar {
    Number,   ///< A bound, or a parameter's value.
    SetItem,  ///< A number, or a condition on the take.
    Statement ///< It may look up the tableNames, and end in `for n ≥ 3` or `for m = 0..n`.
};

/// Throws InputError, with the column, length and text of the fault. Text with two readings is a fault. O(length).
Syntax parseSyntax(std::string_view text, Grammar grammar);

Expression parseExpression(std::string_view text, Grammar grammar = Grammar::Number);

} // namespace grundyscope::formulas
