#pragma once

#include "core/formula/expression.h"

namespace grundyscope::formulas {

struct Token {
    enum class Kind { Number, Name, Symbol, Superscript, End };

    Kind kind = Kind::End;
    std::string spelling{}; ///< One for all ways to type it: "floor" for Math.FLOOR, "*" for ×, "pi" for π.
    TextSpan span{};
    mpq_class number{}; ///< Of a Number or a Superscript.
};

/// The tokens of the expression's text, closed by an End. Throws InputError for a character that has no meaning.
std::vector<Token> tokenize(const Expression& expression);

} // namespace grundyscope::formulas
