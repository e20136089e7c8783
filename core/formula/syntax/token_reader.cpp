#include "core/formula/syntax/token_reader.h"

#include <fmt/format.h>

#include <array>

namespace grundyscope::formulas {
namespace {

constexpr auto brackets = std::to_array<Bracket>({
    {"(", ")"},
    {"{", "}"},
    {"⌊", "⌋", "floor"},
    {"⌈", "⌉", "ceil"},
    {"\\lvert", "\\rvert", "abs"},
    {"[", "]"},
    {"\\{", "\\}"},
});

} // namespace

bool closesBracket(const Token& token)
{
    return std::ranges::count(brackets, token.spelling, &Bracket::closing) > 0;
}

const Bracket* bracketOpenedBy(const Token& token)
{
    const auto found = std::ranges::find(brackets, token.spelling, &Bracket::opening);
    return found == brackets.end() ? nullptr : &*found;
}

TokenReader::TokenReader(std::string_view text) : source_{std::string(text)}, tokens_(tokenize(source_)) {}

bool TokenReader::skip(std::string_view symbol)
{
    if (current().spelling != symbol) return false;
    take();
    return true;
}

std::optional<std::size_t> TokenReader::findOutsideBrackets(std::string_view symbol) const
{
    int depth = 0;
    for (std::size_t at = position_; at < tokens_.size(); ++at) {
        if (depth == 0 && tokens_[at].spelling == symbol) return at;
        depth += bracketOpenedBy(tokens_[at]) != nullptr ? 1 : closesBracket(tokens_[at]) ? -1 : 0;
    }
    return std::nullopt;
}

bool TokenReader::touchesPrevious(std::size_t position) const
{
    return tokens_[position].span.begin == tokens_[position - 1].span.end;
}

void TokenReader::fail(TextSpan span, std::string reason, std::vector<std::string> spellings) const
{
    throw source_.errorAt(span, std::move(reason), std::move(spellings));
}

void TokenReader::failAsAmbiguous(TextSpan span, const Meaning& one, const Meaning& other) const
{
    const auto advice = [](const Meaning& meaning) {
        return quote(meaning.spelling) + (meaning.purpose.empty() ? "" : " " + meaning.purpose);
    };
    fail(span,
         fmt::format("{} is ambiguous: write {}{} or {}", quote(textOf(span)), advice(one),
                     one.purpose.empty() ? "" : ",", advice(other)),
         {one.spelling, other.spelling});
}

void TokenReader::close(const Token& bracket)
{
    const std::string_view closing = bracketOpenedBy(bracket)->closing;
    if (skip(closing)) return;
    if (current().kind == Token::Kind::End || current().spelling == ";" || current().spelling == ".")
        fail(bracket.span, fmt::format("this bracket is never closed: a {} is missing", closing));
    if (closesBracket(current()))
        fail(current().span, fmt::format("the bracket {} must be closed by {}", bracket.spelling, closing));
    failAtStray(position_);
}

void TokenReader::failAtStray(std::size_t position) const
{
    const Token& token = tokens_[position];
    if (token.spelling == ",") {
        refuseCommaInNumber(position);
        fail(token.span, "a comma can only stand between the arguments of a function");
    }
    if (closesBracket(token)) fail(token.span, fmt::format("the bracket {} was never opened", token.spelling));
    if (const std::size_t dots = std::max<std::size_t>(token.span.begin, 1) - 1;
        textOf({dots, dots + 3}).find("..") != std::string::npos)
        fail(token.span, "two dots make a range only in a set of takes, or after for in a conjecture: here write a "
                         "comparison, as in 1 <= n <= 5");
    if (token.kind == Token::Kind::Number && tokens_[position - 1].kind == Token::Kind::Number)
        fail(token.span, fmt::format("an operator is missing before {}, or a number has a gap in it", quoted(token)));
    if (token.kind == Token::Kind::Number)
        fail(token.span, fmt::format("an operator such as * is missing before {}", quoted(token)));
    fail(token.span, fmt::format("unexpected {}", quoted(token)));
}

bool TokenReader::isCommaInNumber(std::size_t comma) const
{
    return tokens_[comma].spelling == "," && tokens_[comma - 1].kind == Token::Kind::Number &&
           tokens_[comma + 1].kind == Token::Kind::Number && touchesPrevious(comma) && touchesPrevious(comma + 1);
}

void TokenReader::refuseCommaInNumber(std::size_t comma) const
{
    if (!isCommaInNumber(comma)) return;
    const TextSpan span{tokens_[comma - 1].span.begin, tokens_[comma + 1].span.end};
    fail(span, fmt::format("the comma in {} is ambiguous: write decimals with a point (0.5), and thousands with "
                           "no comma (1000)",
                           quote(textOf(span))));
}

} // namespace grundyscope::formulas
