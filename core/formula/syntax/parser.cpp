#include "core/formula/syntax/parser.h"

#include "core/formula/syntax/operator_parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace grundyscope::formulas {
namespace {

bool isParameterName(const Token& token)
{
    return token.kind == Token::Kind::Name && token.spelling.size() == 1 && token.spelling != "n" &&
           token.spelling != "i";
}

/// A whole text: the formula, with the a(n) = that may stand before it and the `for` that may follow.
class Parser final : OperatorParser {
public:
    Parser(std::string_view text, Grammar grammar) : OperatorParser(text, grammar) {}

    Syntax parse() &&
    {
        const bool isStatement = grammar_ == Grammar::Statement;
        if (current().kind == Token::Kind::End)
            fail(current().span, isStatement ? "the statement is empty" : "the formula is empty");
        if (!isStatement || std::ranges::count(tableNames, current().spelling) == 0) skipLeftSide();
        if (grammar_ == Grammar::Number) refuseEquation();
        if (!isStatement) refuseDashedRange();

        const PhraseIndex claim = conditional();
        if (isStatement && !definedName_.empty() && phrase(claim).isCondition)
            fail(tokens_[0].span, fmt::format("the values are called g here: write g(n) for {}(n)", definedName_),
                 {"g"});
        if (isStatement) addQuantifiers(claim);
        if (grammar_ == Grammar::Number && phrase(claim).isCondition) refuseTake();

        const std::size_t end = position_;
        while (skip(";")) {
        }
        skip(".");
        if (current().kind != Token::Kind::End) failAtStray(end);
        return std::move(syntax_);
    }

private:
    /// The a(n) = of the OEIS, the a[n_] := of Mathematica, or the a_n = and the max = of a paper.
    void skipLeftSide()
    {
        const auto equals = std::ranges::find(tokens_, "=", &Token::spelling);
        if (equals == tokens_.end() || current().kind != Token::Kind::Name) return;
        std::string left;
        for (auto token = tokens_.begin(); token != equals; ++token) left += token->spelling;

        const std::size_t nameSize = left.starts_with("min") || left.starts_with("max") ? 3 : 1;
        constexpr auto endings = std::to_array<std::string_view>({"(n)", "[n]", "[n_]", "_n", "_{n}"});
        if (std::ranges::count(endings, left.substr(nameSize)) == 0 && left != "min" && left != "max") return;
        position_ = equals - tokens_.begin() + 1;
        if (nameSize == 1) definedName_ = left.substr(0, 1);
    }

    /// Where a number is wanted, y = n/2 is a definition that would be read as a comparison, and so as 1 or 0.
    void refuseEquation() const
    {
        const std::optional<std::size_t> equals = findOutsideBrackets("=");
        if (!equals || *equals == position_) return;
        const bool namesFunction = isParameterName(current()) && bracketOpenedBy(ahead(1)) != nullptr;
        const bool namesResult = isParameterName(current()) && *equals == position_ + 1;
        if (!namesFunction && !namesResult && findOutsideBrackets("?")) return;

        const TextSpan sign = tokens_[*equals].span;
        const TextSpan left{current().span.begin, tokens_[*equals - 1].span.end};
        if (namesFunction && isParameterName(ahead(2)) && *equals == position_ + 4)
            fail(ahead(2).span, fmt::format("the heap is n: write n for each {}", textOf(ahead(2).span)));
        const TextSpan all{left.begin, tokens_[tokens_.size() - 2].span.end};
        const std::string right = textOf({std::min(tokens_[*equals + 1].span.begin, all.end), all.end});
        fail(all,
             fmt::format("a number is wanted here, and only a leading a(n) = is passed over: leave out {}, or write == "
                         "to compare",
                         quote(textOf({left.begin, sign.end}))),
             {right, textOf(left) + " == " + right});
    }

    /// Nobody writes 1-3 for −2.
    void refuseDashedRange() const
    {
        const Token &first = current(), &last = ahead(2);
        if (first.kind != Token::Kind::Number || ahead(1).spelling != "-" || last.kind != Token::Kind::Number ||
            ahead(3).kind != Token::Kind::End || first.number <= 0 || first.number >= last.number)
            return;
        const TextSpan all{first.span.begin, last.span.end};
        const std::string range = textOf(first.span) + ".." + textOf(last.span);
        if (grammar_ == Grammar::SetItem)
            fail(all, fmt::format("{} is a difference, and no take: for a range write {}", quote(textOf(all)), range),
                 {range});
        fail(all, fmt::format("{0} is a difference, and no range: for the takes {1} make min {2} and max {3}; for the "
                              "difference write ({2}-{3})",
                              quote(textOf(all)), range, textOf(first.span), textOf(last.span)));
    }

    /// As a bound, t <= n/2 would be 1 or 0, with t as a parameter.
    void refuseTake() const
    {
        if (const auto letter = std::ranges::find(tokens_, "t", &Token::spelling); letter != tokens_.end())
            fail(letter->span, "a number is wanted here: a condition on the take t belongs in a set of takes");
    }

    /// A `for` with a condition, one with the range of a second letter, or both in either order.
    void addQuantifiers(PhraseIndex claim)
    {
        const bool isCondition = phrase(claim).isCondition;
        std::optional<Phrase> range;
        std::optional<PhraseIndex> domain;
        const std::size_t begin = current().span.begin;
        while (skip("for")) {
            const TextSpan word = previous().span;
            const bool isForAll = skip("all");
            if (isForAll && current().spelling == "n" && ahead(1).kind == Token::Kind::End && skip("n")) break;
            if (atRange() ? range.has_value() : domain.has_value())
                fail(word, "a line can have one for with a condition, and one with a range");
            if (atRange())
                range = rangeOfLetter();
            else
                domain = conditionAfterFor();
        }
        if (domain)
            claim = add(begin, {.kind = Phrase::Kind::Domain, .parts = {claim, *domain}, .isCondition = isCondition});
        if (!range) return;
        range->parts.insert(range->parts.begin(), claim);
        range->isCondition = isCondition;
        add(begin, std::move(*range));
    }

    PhraseIndex conditionAfterFor()
    {
        const std::size_t begin = current().span.begin;
        const PhraseIndex domain = conditional();
        if (!phrase(domain).isCondition) fail(since(begin), "a condition must follow the word for, as in: for n >= 3");
        return domain;
    }

    bool atRange() const
    {
        const std::optional<std::size_t> dots = findOutsideBrackets(".."), next = findOutsideBrackets("for");
        return current().kind == Token::Kind::Name && ahead(1).spelling == "=" && dots && (!next || *dots < *next);
    }

    /// The m = 0..n after a for.
    Phrase rangeOfLetter()
    {
        const Token& letter = take();
        if (!isParameterName(letter) || letter.spelling == "e" || letter.spelling == "g")
            fail(letter.span, letter.spelling == "n"
                                  ? "n takes a condition, as in: for 1 <= n <= 9"
                                  : "a range is for a letter other than n, i, e and g, as in: for m = 0..n");
        take();
        const std::size_t begin = position_;
        const PhraseIndex from = sum();
        if (!skip("..")) fail(current().span, "two dots must come here, as in: for m = 0..n");
        const PhraseIndex to = sum();
        for (const Token& token : std::span(tokens_).subspan(begin, position_ - begin))
            if (token.spelling == letter.spelling) fail(token.span, "the ends of a range cannot use its own letter");
        return {.kind = Phrase::Kind::Range, .name = letter.spelling, .parts = {from, to}};
    }
};

} // namespace

Syntax parseSyntax(std::string_view text, Grammar grammar)
{
    return Parser(text, grammar).parse();
}

Expression parseExpression(std::string_view text, Grammar grammar)
{
    return expressionOf(parseSyntax(text, grammar));
}

} // namespace grundyscope::formulas
