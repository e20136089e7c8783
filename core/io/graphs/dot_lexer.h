#pragma once

#include "core/base/input_error.h"

#include <string>
#include <string_view>

namespace grundyscope {

struct DotToken {
    enum class Kind {
        End,
        Word,   ///< A name, a number or a keyword.
        String, ///< In quotes or angle brackets, so never a keyword.
        Symbol, ///< An edge operator, or any other single character.
    };

    Kind kind = Kind::End;
    std::string text{}; ///< Without quotes and escapes.
    std::size_t offset = 0;
    std::size_t length = 0;

    bool is(std::string_view symbol) const { return kind == Kind::Symbol && text == symbol; }

    /// In any letter case. Requires `keyword` in lower case.
    bool isKeyword(std::string_view keyword) const;

    /// Whether it can name a vertex, a subgraph, an attribute or a value.
    bool isName() const;
};

/// Splits DOT into tokens, and skips its comments.
class DotLexer {
public:
    explicit DotLexer(std::string_view text) : text_(text) {}

    /// Throws InputError for a string or a comment that never ends.
    DotToken next();

    /// With its line and column, which are counted only now.
    InputError errorAt(const DotToken& token, const std::string& reason) const;

private:
    char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
    void skipBlanks();
    void readNumber(DotToken& token);
    void readQuoted(DotToken& token);
    void readHtml(DotToken& token);

    std::string_view text_;
    std::size_t at_ = 0;
};

} // namespace grundyscope
