#pragma once

#include "core/formula/expression.h"

#include <string_view>

namespace grundyscope::formulas {

constexpr auto blankSpellings = std::to_array<std::string_view>(
    {" ", "\t", "\n", "\r", "\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u200A", "\u200B", "\u202F", "\uFEFF"});

/// What may stand around a whole formula in LaTeX.
constexpr auto mathDelimiters = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"$$", "$$"}, {"$", "$"}, {"\\(", "\\)"}, {"\\[", "\\]"}});

struct Token {
    enum class Kind { Number, Name, Symbol, Superscript, End };

    /// A LaTeX name needs no brackets around its argument; one of Mathematica stands before a square bracket.
    enum class Style { Plain, Latex, Mathematica };

    Kind kind = Kind::End;
    std::string spelling{}; ///< One for all ways to type it: "floor" for Math.FLOOR, "*" for ×, "pi" for π.
    TextSpan span{};
    mpq_class number{}; ///< Of a Number or a Superscript.
    Style style = Style::Plain;

    bool isEquality() const { return spelling == "=" || spelling == "==" || spelling == "!="; }
    bool isOrder() const { return spelling == "<" || spelling == "<=" || spelling == ">" || spelling == ">="; }
    bool isRemainder() const { return spelling == "%" || (spelling == "mod" && style != Style::Mathematica); }
};

/// Whether the text has a LaTeX command or stands between dollar signs.
bool isLatex(std::string_view text);

/// The tokens of the expression's text, closed by an End. Throws InputError for a character that has no meaning.
std::vector<Token> tokenize(const Expression& expression);

} // namespace grundyscope::formulas
