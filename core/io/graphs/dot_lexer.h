#pragma once

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/io/text/lines.h"

#include <algorithm>
#include <array>

namespace grundyscope {

constexpr bool isDotDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

constexpr bool isDotLetter(char byte)
{
    return isAsciiLetter(byte) || byte == '_' || (byte & 0x80) != 0;
}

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
    bool isKeyword(std::string_view keyword) const
    {
        return kind == Kind::Word &&
               std::ranges::equal(text, keyword, [](char typed, char lower) { return (typed | 0x20) == lower; });
    }

    /// Whether it can name a vertex, a subgraph, an attribute or a value.
    bool isName() const
    {
        static constexpr std::array<std::string_view, 6> keywords{"graph", "digraph", "subgraph",
                                                                  "node",  "edge",    "strict"};
        return kind == Kind::String ||
               (kind == Kind::Word && std::ranges::none_of(keywords, [&](auto keyword) { return isKeyword(keyword); }));
    }
};

/// Splits DOT into tokens, and skips its comments.
class DotLexer {
public:
    explicit DotLexer(std::string_view text) : text_(text) {}

    /// Throws InputError for a string or a comment that never ends.
    DotToken next()
    {
        skipBlanks();
        DotToken token{.offset = at_};
        if (at_ == text_.size()) return token;

        const std::size_t sign = peek() == '-' ? 1 : 0;
        if (peek() == '"') {
            readQuoted(token);
        } else if (peek() == '<') {
            readHtml(token);
        } else if (isDotDigit(peek(sign)) || (peek(sign) == '.' && isDotDigit(peek(sign + 1)))) {
            readNumber(token);
        } else if (isDotLetter(peek())) {
            token.kind = DotToken::Kind::Word;
            while ((isDotLetter(peek()) || isDotDigit(peek())) && !text_.substr(at_).starts_with(noBreakSpace)) ++at_;
        } else {
            token.kind = DotToken::Kind::Symbol;
            at_ += peek() == '-' && (peek(1) == '>' || peek(1) == '-') ? 2 : 1;
        }

        token.length = at_ - token.offset;
        if (token.kind != DotToken::Kind::String) token.text = text_.substr(token.offset, token.length);
        return token;
    }

    /// With its line and column, which are counted only now.
    InputError errorAt(const DotToken& token, const std::string& reason) const
    {
        // What is missing at the end is missing from the last line that has text.
        const std::size_t offset = std::min(token.offset, trimmedEnd(text_).size());
        const std::size_t lineStart = text_.substr(0, offset).find_last_of("\r\n") + 1;
        Place place{.line = 1};
        for (std::string_view above = text_.substr(0, lineStart); !above.empty(); takeLine(above)) ++place.line;

        constexpr std::size_t longestShownLine = 10'000;
        const std::size_t lineEnd = std::min(text_.find_first_of("\r\n", offset), text_.size());
        place.column = characterCount(text_.substr(lineStart, offset - lineStart)) + 1;
        place.length = characterCount(text_.substr(offset, std::min(token.length, lineEnd - offset)));
        if (lineEnd - lineStart <= longestShownLine) place.text = text_.substr(lineStart, lineEnd - lineStart);
        return InputError(reason, place);
    }

private:
    char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }

    void skipBlanks()
    {
        while (at_ < text_.size()) {
            const std::string_view rest = text_.substr(at_);
            if (peek() == ' ' || (peek() >= '\t' && peek() <= '\r')) {
                ++at_;
            } else if (rest.starts_with(noBreakSpace)) {
                at_ += noBreakSpace.size();
            } else if (peek() == '#' || rest.starts_with("//")) {
                at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
            } else if (rest.starts_with("/*")) {
                const std::size_t end = rest.find("*/", 2);
                if (end == std::string_view::npos) throw errorAt({.offset = at_}, "this comment is never closed");
                at_ += end + 2;
            } else {
                return;
            }
        }
    }

    void readNumber(DotToken& token)
    {
        token.kind = DotToken::Kind::Word;
        if (peek() == '-') ++at_;
        while (isDotDigit(peek())) ++at_;
        if (peek() == '.') ++at_;
        while (isDotDigit(peek())) ++at_;
        if ((!isDotLetter(peek()) && peek() != '.') || text_.substr(at_).starts_with(noBreakSpace)) return;

        // Graphviz warns, and splits 2a into the two vertices 2 and a, which nobody means.
        while (isDotLetter(peek()) || isDotDigit(peek()) || peek() == '.') ++at_;
        token.length = at_ - token.offset;
        throw errorAt(token, "a name that starts like a number needs quotes: " +
                                 quote(text_.substr(token.offset, token.length)));
    }

    void readQuoted(DotToken& token)
    {
        token.kind = DotToken::Kind::String;
        for (++at_; peek() != '"'; ++at_) {
            if (at_ >= text_.size()) throw errorAt(token, "this quote is never closed");
            const bool escapes = peek() == '\\';
            if (escapes && peek(1) == '\r' && peek(2) == '\n') {
                at_ += 2;
            } else if (escapes && peek(1) == '\n') {
                ++at_;
            } else if (escapes && (peek(1) == '"' || peek(1) == '\\')) {
                token.text += text_[++at_] == '"' ? "\"" : "\\\\";
            } else if (peek() != '\r' || peek(1) != '\n') {
                token.text += peek();
            }
        }
        ++at_;
    }

    void readHtml(DotToken& token)
    {
        token.kind = DotToken::Kind::String;
        std::size_t depth = 0;
        do {
            if (at_ == text_.size()) throw errorAt(token, "this < is never closed");
            if (peek() == '<') ++depth;
            if (peek() == '>') --depth;
            ++at_;
        } while (depth > 0);
        token.text = text_.substr(token.offset + 1, at_ - token.offset - 2);
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

} // namespace grundyscope
