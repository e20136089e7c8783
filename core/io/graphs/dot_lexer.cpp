#include "core/io/graphs/dot_lexer.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace grundyscope {
namespace {

constexpr std::string_view dotNoBreakSpace = "\u00A0";

bool isDotDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

bool isDotLetter(char byte)
{
    return isAsciiLetter(byte) || byte == '_' || (byte & 0x80) != 0;
}

} // namespace

bool DotToken::isKeyword(std::string_view keyword) const
{
    return kind == Kind::Word &&
           std::ranges::equal(text, keyword, [](char typed, char lower) { return (typed | 0x20) == lower; });
}

bool DotToken::isName() const
{
    static constexpr std::array<std::string_view, 6> keywords{"graph", "digraph", "subgraph", "node", "edge", "strict"};
    return kind == Kind::String ||
           (kind == Kind::Word && std::ranges::none_of(keywords, [&](auto keyword) { return isKeyword(keyword); }));
}

DotToken DotLexer::next()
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
        while ((isDotLetter(peek()) || isDotDigit(peek())) && !text_.substr(at_).starts_with(dotNoBreakSpace)) ++at_;
    } else {
        token.kind = DotToken::Kind::Symbol;
        at_ += peek() == '-' && (peek(1) == '>' || peek(1) == '-') ? 2 : 1;
    }

    token.length = at_ - token.offset;
    if (token.kind != DotToken::Kind::String) token.text = text_.substr(token.offset, token.length);
    return token;
}

void DotLexer::skipBlanks()
{
    while (at_ < text_.size()) {
        const std::string_view rest = text_.substr(at_);
        if (peek() == ' ' || (peek() >= '\t' && peek() <= '\r')) {
            ++at_;
        } else if (rest.starts_with(dotNoBreakSpace)) {
            at_ += dotNoBreakSpace.size();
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

void DotLexer::readNumber(DotToken& token)
{
    token.kind = DotToken::Kind::Word;
    if (peek() == '-') ++at_;
    while (isDotDigit(peek())) ++at_;
    if (peek() == '.') ++at_;
    while (isDotDigit(peek())) ++at_;
    if ((!isDotLetter(peek()) && peek() != '.') || text_.substr(at_).starts_with(dotNoBreakSpace)) return;

    // Graphviz warns, and splits 2a into the two vertices 2 and a, which nobody means.
    while (isDotLetter(peek()) || isDotDigit(peek()) || peek() == '.') ++at_;
    token.length = at_ - token.offset;
    throw errorAt(token,
                  "a name that starts like a number needs quotes: " + quote(text_.substr(token.offset, token.length)));
}

void DotLexer::readQuoted(DotToken& token)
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

void DotLexer::readHtml(DotToken& token)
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

InputError DotLexer::errorAt(const DotToken& token, const std::string& reason) const
{
    // What is missing at the end is missing from the last line that has text.
    const std::size_t offset = std::min(token.offset, text_.find_last_not_of(" \t\r\n") + 1);
    Place place{.line = 1};
    std::size_t lineStart = 0;
    for (std::size_t index = 0; index < offset; ++index) {
        if (text_[index] != '\n' && (text_[index] != '\r' || text_.substr(index).starts_with("\r\n"))) continue;
        ++place.line;
        lineStart = index + 1;
    }

    constexpr std::size_t longestShownLine = 10'000;
    const std::size_t lineEnd = std::min(text_.find_first_of("\r\n", offset), text_.size());
    place.column = characterCount(text_.substr(lineStart, offset - lineStart)) + 1;
    place.length = characterCount(text_.substr(offset, std::min(token.length, lineEnd - offset)));
    if (lineEnd - lineStart <= longestShownLine) place.text = text_.substr(lineStart, lineEnd - lineStart);
    return InputError(reason, place);
}

} // namespace grundyscope
