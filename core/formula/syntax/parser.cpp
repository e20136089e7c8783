#include "core/formula/syntax/parser.h"

#include "core/formula/plain_number.h"
#include "core/formula/syntax/term_parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace grundyscope::formulas {
namespace {

bool isSign(const Token& token)
{
    return token.spelling == "+" || token.spelling == "-";
}

bool isProductOperator(const Token& token)
{
    return token.spelling == "*" || token.spelling == "/" || token.spelling == "//" || token.isRemainder();
}

bool isArrow(const Token& token)
{
    return token.spelling == "implies" || token.spelling == "iff";
}

bool isParameterName(const Token& token)
{
    return token.kind == Token::Kind::Name && token.spelling.size() == 1 && token.spelling != "n" &&
           token.spelling != "i";
}

/// The loose half of the grammar, from products up to a whole formula.
class Parser final : TermParser {
public:
    Parser(std::string_view text, Grammar grammar) : TermParser(text, grammar) {}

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

    /// A run a ? b : c ? d : e is a list of cases, and does not count as nesting.
    PhraseIndex conditional() override
    {
        const std::size_t begin = current().span.begin;
        std::vector<std::pair<PhraseIndex, PhraseIndex>> cases;
        PhraseIndex value = implication();
        while (skip("?")) {
            const TextSpan mark = previous().span;
            cases.emplace_back(value, nested(operatorDepth_, [&] { return conditional(); }));
            if (!skip(":")) fail(mark, "this ? has no : to go with it, as in n < 5 ? 1 : 2");
            value = implication();
        }
        for (; !cases.empty(); cases.pop_back())
            value = addCall(begin, *findFunction("if"), {cases.back().first, cases.back().second, value});
        return value;
    }

    PhraseIndex implication()
    {
        const std::size_t begin = current().span.begin;
        const PhraseIndex left = joinedBy("||");
        if (!isArrow(current())) return left;
        const Token& arrow = take();
        const PhraseIndex both = addLogical(begin, arrow, left, joinedBy("||"));
        if (isArrow(current()))
            fail(current().span,
                 fmt::format("{} after {} is ambiguous: put brackets round one of them, or join two statements with "
                             "and",
                             quoted(current()), quoted(arrow)));
        return both;
    }

    /// "||" or "&&".
    PhraseIndex joinedBy(std::string_view symbol)
    {
        const auto operand = [&] { return symbol == "||" ? joinedBy("&&") : negation(); };
        const std::size_t begin = current().span.begin;
        PhraseIndex left = operand();
        while (current().spelling == symbol) {
            const Token& joint = take();
            left = addLogical(begin, joint, left, operand());
        }
        return left;
    }

    /// In C a number counts as true or false, but g(n) = 1 or 2 is no C, and would always hold.
    PhraseIndex addLogical(std::size_t begin, const Token& joint, PhraseIndex left, PhraseIndex right)
    {
        const bool isAsInC = textOf(joint.span) == joint.spelling && !isArrow(joint);
        for (const auto& [side, other] : {std::pair(left, right), std::pair(right, left)}) {
            const bool isSlip = phrase(side).kind == Phrase::Kind::Number && phrase(other).isCondition;
            if (phrase(side).isCondition || (isAsInC && !isSlip)) continue;
            fail(phrase(side).span, fmt::format("{0} joins conditions, and {1} is a number: write each comparison in "
                                                "full, as in {2} = 1 or {2} = 2",
                                                quoted(joint), quote(textOf(phrase(side).span)),
                                                grammar_ == Grammar::SetItem ? 't' : 'n'));
        }
        return add(begin,
                   {.kind = Phrase::Kind::Infix, .name = joint.spelling, .parts = {left, right}, .isCondition = true});
    }

    PhraseIndex negation()
    {
        const std::size_t begin = current().span.begin;
        if (!skip("not")) return chain();
        const PhraseIndex operand = nested(operatorDepth_, [&] { return negation(); });
        return add(begin, {.kind = Phrase::Kind::Prefix, .name = "!", .parts = {operand}, .isCondition = true});
    }

    PhraseIndex chain()
    {
        const std::size_t begin = current().span.begin;
        const PhraseIndex first = sum();
        if (!current().isEquality() && !current().isOrder()) return first;

        Phrase chain{.kind = Phrase::Kind::Chain, .parts = {first}, .isCondition = true};
        std::vector<std::size_t> signs;
        while (current().isEquality() || current().isOrder()) {
            signs.push_back(position_);
            chain.relations.push_back(take().spelling == "=" ? "==" : previous().spelling);
            if (signs.size() == 1) refuseCongruence(begin);
            chain.parts.push_back(sum());
        }
        refuseTruthAsLink(begin, chain, signs);
        refuseComparedComparison(begin, chain, signs);
        return add(begin, std::move(chain));
    }

    /// After the = of t = 1 mod 3.
    void refuseCongruence(std::size_t begin)
    {
        if (!previous().isEquality() || current().kind != Token::Kind::Number || ahead(1).spelling != "mod") return;
        const std::string left = textOf({begin, tokens_[position_ - 2].span.end}), sign = textOf(previous().span);
        const std::string number = textOf(take().span);
        take();
        const std::size_t modulusBegin = current().span.begin;
        unary();
        const std::string modulus = " mod " + textOf(since(modulusBegin));
        const std::string difference = number == "0" ? left : left + " - " + number;
        failAsAmbiguous(since(begin), {fmt::format("({}){} {} 0", difference, modulus, sign), "for a congruence"},
                        {fmt::format("{} {} ({}{})", left, sign, number, modulus), "for the remainder of " + number});
    }

    /// In g(n) = 0 = (n % 4 = 0), the last part shows that two truths are compared.
    void refuseTruthAsLink(std::size_t begin, const Phrase& chain, const std::vector<std::size_t>& signs) const
    {
        const auto isCondition = [&](PhraseIndex part) { return phrase(part).kind == Phrase::Kind::Chain; };
        if (signs.size() != 2 || isCondition(chain.parts[1]) ||
            isCondition(chain.parts[0]) == isCondition(chain.parts[2]))
            return;
        const TextSpan other = isCondition(chain.parts[0]) ? since(tokens_[signs[0] + 1].span.begin)
                                                           : TextSpan{begin, tokens_[signs[1] - 1].span.end};
        fail(other,
             "one side of this chain is a comparison: put brackets round the other too, or write iff between them",
             {"(" + textOf(other) + ")"});
    }

    /// In C, n < 2 == 0 compares two truths. That is a second reading wherever both sides of the == could be truths.
    void refuseComparedComparison(std::size_t begin, const Phrase& chain, const std::vector<std::size_t>& signs) const
    {
        const auto isEquality = [&](std::size_t sign) { return tokens_[sign].isEquality(); };
        if (signs.size() == 1 || std::ranges::count_if(signs, isEquality) != 1) return;
        const std::size_t link = std::ranges::find_if(signs, isEquality) - signs.begin();
        const std::size_t sign = signs[link];
        const std::string typed = textOf(tokens_[sign].span);
        const auto couldBeTruth = [&](std::size_t comparisons, PhraseIndex side) {
            const Phrase& lone = phrase(side);
            const bool isParity = lone.name == "%" && phrase(lone.parts[1]).number == 2;
            return comparisons == 1 || (comparisons == 0 && (isTruth(side) || isParity));
        };
        if (typed == "=" || typed == "≠" || !couldBeTruth(link, chain.parts[link]) ||
            !couldBeTruth(signs.size() - 1 - link, chain.parts[link + 1]))
            return;

        const std::string left = textOf({begin, tokens_[sign - 1].span.end});
        const std::string right = textOf(since(tokens_[sign + 1].span.begin));
        const bool isEqual = chain.relations[link] == "==";
        failAsAmbiguous(since(begin), {left + (isEqual ? " = " : " ≠ ") + right, "for a chain"},
                        {fmt::format("({}) {} ({})", left, typed, right), "to compare two truths"});
    }

    PhraseIndex sum()
    {
        const std::size_t begin = current().span.begin;
        PhraseIndex left = product();
        while (isSign(current())) {
            const std::string& symbol = take().spelling;
            refuseRemainderOfLastTerm(begin);
            left = add(begin, {Phrase::Kind::Infix, symbol, {left, product()}});
        }
        return left;
    }

    /// After the + of n+1 mod 5.
    void refuseRemainderOfLastTerm(std::size_t begin)
    {
        if (current().kind != Token::Kind::Number || !ahead(1).isRemainder()) return;
        const TextSpan number = take().span;
        refusePercentage();
        take();
        unary();
        const std::string modulus = textOf(since(number.end));
        const std::string ofSum = "(" + textOf({begin, number.end}) + ")" + modulus;
        const std::string ofNumber = textOf({begin, number.begin}) + "(" + textOf(number) + modulus + ")";
        fail(since(begin),
             fmt::format("{} is ambiguous without brackets: write {} or {}", quote(textOf(since(begin))), quote(ofSum),
                         quote(ofNumber)),
             {ofSum, ofNumber});
    }

    PhraseIndex product()
    {
        const std::size_t begin = current().span.begin;
        PhraseIndex left = unary();
        while (isProductOperator(current()) || atFactor()) {
            refusePercentage();
            const std::string symbol = atFactor() ? "*" : take().isRemainder() ? "%" : previous().spelling;
            const std::size_t rightBegin = current().span.begin;
            const PhraseIndex right = unary();
            if (symbol != "*" && atFactor()) failAtAmbiguousFactor(begin, rightBegin);
            left = add(begin, {Phrase::Kind::Infix, symbol, {left, right}});
        }
        return left;
    }

    /// At the % of 30%+1, of 30% n and of a closing 30%.
    void refusePercentage()
    {
        if (current().spelling != "%" || previous().kind != Token::Kind::Number) return;
        const Token &number = previous(), &next = ahead(1);
        const bool isFactor = next.kind == Token::Kind::Name || bracketOpenedBy(next) != nullptr;
        const bool isSetApart = isFactor && touchesPrevious(position_) && !touchesPrevious(position_ + 1);
        const bool isLast = next.kind == Token::Kind::End || next.spelling == ")" || next.spelling == "*";
        if (!isSign(next) && !isSetApart && !isLast) return;

        const std::string share = exactText(number.number / 100);
        const TextSpan percentage{number.span.begin, take().span.end};
        if (isLast || next.spelling == "of")
            fail(percentage, fmt::format("% is the remainder: for {} write {}", textOf(percentage), share), {share});
        unary();
        const std::string rest = textOf(since(next.span.begin));
        failAsAmbiguous(since(percentage.begin), {share + (isFactor ? "*" : "") + rest, "for the percentage"},
                        {textOf(percentage) + "(" + rest + ")", "for the remainder"});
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
