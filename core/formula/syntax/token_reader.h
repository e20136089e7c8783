#pragma once

#include "core/formula/syntax/tokens.h"

#include <algorithm>
#include <optional>

namespace grundyscope::formulas {

struct Bracket {
    std::string_view opening;
    std::string_view closing;
    std::string_view function{}; ///< What it does to its inside.
};

/// Null if the token opens none.
const Bracket* bracketOpenedBy(const Token& token);
bool closesBracket(const Token& token);

/// One of two ways to read a text, spelt so that it has no other.
struct Meaning {
    std::string spelling;
    std::string purpose{}; ///< "for the product"
};

/// What the parser stands on: it steps through the tokens of a text, and words the faults that need no grammar.
class TokenReader {
protected:
    explicit TokenReader(std::string_view text);

    const Token& current() const { return tokens_[position_]; }
    const Token& previous() const { return tokens_[position_ - 1]; }
    const Token& ahead(std::size_t count) const { return tokens_[std::min(position_ + count, tokens_.size() - 1)]; }
    const Token& take() { return tokens_[position_++]; }

    /// Takes the current token if it is this symbol.
    bool skip(std::string_view symbol);

    /// Takes the partner of an opening bracket, or throws.
    void close(const Token& bracket);

    /// The position of the next such symbol outside all brackets.
    std::optional<std::size_t> findOutsideBrackets(std::string_view symbol) const;

    /// From `begin` to the end of the last token taken.
    TextSpan since(std::size_t begin) const { return {begin, previous().span.end}; }

    bool touchesPrevious(std::size_t position) const;
    std::string textOf(TextSpan span) const { return source_.textOf(span); }
    std::string quoted(const Token& token) const { return quote(textOf(token.span)); }

    [[noreturn]] void fail(TextSpan span, std::string reason, std::vector<std::string> spellings = {}) const;
    [[noreturn]] void failAsAmbiguous(TextSpan span, const Meaning& one, const Meaning& other) const;

    /// For a token that no rule of the grammar has a place for.
    [[noreturn]] void failAtStray(std::size_t position) const;

    /// Whether a comma stands between digits at this position, as in 0,5 or 1,000.
    bool isCommaInNumber(std::size_t comma) const;
    void refuseCommaInNumber(std::size_t comma) const;

    Expression source_; ///< It has the text, and no nodes.
    std::vector<Token> tokens_;
    std::size_t position_ = 0;
};

} // namespace grundyscope::formulas
