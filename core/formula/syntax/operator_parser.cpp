#include "core/formula/syntax/operator_parser.h"

#include "core/formula/plain_number.h"

#include <fmt/format.h>

#include <algorithm>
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

} // namespace

/// A run a ? b : c ? d : e is a list of cases, and does not count as nesting.
PhraseIndex OperatorParser::conditional()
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

PhraseIndex OperatorParser::implication()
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
PhraseIndex OperatorParser::joinedBy(std::string_view symbol)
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
PhraseIndex OperatorParser::addLogical(std::size_t begin, const Token& joint, PhraseIndex left, PhraseIndex right)
{
    const bool isAsInC = textOf(joint.span) == joint.spelling && !isArrow(joint);
    for (const auto& [side, other] : {std::pair(left, right), std::pair(right, left)}) {
        const bool isSlip = phrase(side).kind == Phrase::Kind::Number && phrase(other).isCondition;
        if (phrase(side).isCondition || (isAsInC && !isSlip)) continue;
        fail(phrase(side).span,
             fmt::format("{0} joins conditions, and {1} is a number: write each comparison in "
                         "full, as in {2} = 1 or {2} = 2",
                         quoted(joint), quote(textOf(phrase(side).span)), grammar_ == Grammar::SetItem ? 't' : 'n'));
    }
    return add(begin,
               {.kind = Phrase::Kind::Infix, .name = joint.spelling, .parts = {left, right}, .isCondition = true});
}

PhraseIndex OperatorParser::negation()
{
    const std::size_t begin = current().span.begin;
    if (!skip("not")) return chain();
    const PhraseIndex operand = nested(operatorDepth_, [&] { return negation(); });
    return add(begin, {.kind = Phrase::Kind::Prefix, .name = "!", .parts = {operand}, .isCondition = true});
}

PhraseIndex OperatorParser::chain()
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
void OperatorParser::refuseCongruence(std::size_t begin)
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
void OperatorParser::refuseTruthAsLink(std::size_t begin, const Phrase& chain,
                                       const std::vector<std::size_t>& signs) const
{
    const auto isCondition = [&](PhraseIndex part) { return phrase(part).kind == Phrase::Kind::Chain; };
    if (signs.size() != 2 || isCondition(chain.parts[1]) || isCondition(chain.parts[0]) == isCondition(chain.parts[2]))
        return;
    const TextSpan other = isCondition(chain.parts[0]) ? since(tokens_[signs[0] + 1].span.begin)
                                                       : TextSpan{begin, tokens_[signs[1] - 1].span.end};
    fail(other, "one side of this chain is a comparison: put brackets round the other too, or write iff between them",
         {"(" + textOf(other) + ")"});
}

/// In C, n < 2 == 0 compares two truths. That is a second reading wherever both sides of the == could be truths.
void OperatorParser::refuseComparedComparison(std::size_t begin, const Phrase& chain,
                                              const std::vector<std::size_t>& signs) const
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

PhraseIndex OperatorParser::sum()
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
void OperatorParser::refuseRemainderOfLastTerm(std::size_t begin)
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

PhraseIndex OperatorParser::product()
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
void OperatorParser::refusePercentage()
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

} // namespace grundyscope::formulas
