#include "core/games/two_heaps/move_list.h"

#include "core/formula/syntax/parser.h"
#include "core/formula/syntax/token_reader.h"
#include "core/games/parameter_letter.h"

#include <fmt/format.h>

#include <algorithm>

namespace grundyscope {

namespace {

using formulas::Expression, formulas::Token;

std::vector<const Expression*> expressionsOf(const MoveItem& item)
{
    std::vector all{&item.x, &item.y};
    for (const MoveRange& range : item.ranges) all.insert(all.end(), {&range.from, &range.to});
    if (item.condition) all.push_back(&*item.condition);
    return all;
}

bool hasRangeOf(const MoveItem& item, char letter)
{
    return std::ranges::count(item.ranges, letter, &MoveRange::letter) > 0;
}

/// Cuts the text into formulas, and leaves those to the parser.
class MoveReader : formulas::TokenReader {
public:
    explicit MoveReader(std::string_view text) : TokenReader(text) {}

    std::vector<MoveItem> read() &&
    {
        if (atEnd()) fail(current().span, "the list of moves is empty: give one such as (x-t, y); (x, y-t)");
        std::vector<MoveItem> items;
        do {
            if (items.size() == mostMoveItems)
                fail(current().span, fmt::format("a list can have at most {} moves", mostMoveItems));
            items.push_back(item());
        } while (skip(";") && !atEnd());
        if (!atEnd())
            fail(current().span,
                 "a move ends before this. The form is: "
                 "(x-s, y-t) for s = 1..x for t = 1..y if s < 3 and t > s; (x, y-1)",
                 current().spelling == "," ? std::vector<std::string>{";"} : std::vector<std::string>());
        return items;
    }

private:
    bool atEnd() const { return current().kind == Token::Kind::End; }

    /// After an operator, `if` is the function.
    bool atIf() const
    {
        const bool followsValue =
            previous().kind != Token::Kind::Symbol || formulas::closesBracket(previous()) || previous().spelling == "!";
        return current().spelling == "if" && followsValue && !previous().isRemainder();
    }

    void expect(std::string_view symbol, const char* reason)
    {
        if (!skip(symbol)) fail(atEnd() ? previous().span : current().span, reason);
    }

    MoveItem item()
    {
        constexpr const char* form = "a move is the two heaps that it leaves, in round brackets, as in (x-t, y)";
        const std::size_t begin = current().span.begin;
        MoveItem item;
        expect("(", form);
        item.x = number();
        expect(",", form);
        item.y = number();
        expect(")", atEnd() || current().spelling == ";" ? "a ) is missing at the end of this move" : form);
        while (skip("for")) item.ranges.push_back(range(item));
        if (atIf()) {
            take();
            item.condition = condition();
        }
        item.span = since(begin);

        refuseLettersTooEarly(item);
        const auto usesT = [](const Expression* each) { return usesLetter(*each, 't'); };
        if (!hasRangeOf(item, 't') && std::ranges::any_of(expressionsOf(item), usesT))
            item.ranges.insert(item.ranges.begin(),
                               {'t', formulas::parseExpression("1"), formulas::parseExpression("x + y")});
        return item;
    }

    MoveRange range(const MoveItem& item)
    {
        constexpr const char* form = "a range is written as in: for t = 1..x/2; a condition follows the word if";
        if (item.ranges.size() == 2) fail(previous().span, "a move can have at most two ranges");
        if (current().kind != Token::Kind::Name || current().spelling.size() != 1)
            fail(atEnd() ? previous().span : current().span, form);
        const Token& name = take();
        MoveRange range{name.spelling[0], {}, {}};
        expect("=", form);
        if (!isParameterLetter(range.letter) || range.letter == 'x' || range.letter == 'y')
            fail(name.span, "a range is for a letter other than x, y, n, i and e");
        if (hasRangeOf(item, range.letter)) fail(name.span, "this letter has a range already");
        range.from = number();
        expect("..", form);
        if (!atEnd() && textOf(current().span).starts_with('.'))
            fail(current().span, "a range has two dots, as in 1..3");
        range.to = number();
        return range;
    }

    void refuseLettersTooEarly(const MoveItem& item) const
    {
        for (auto range = item.ranges.begin(); range != item.ranges.end(); ++range)
            for (const Expression* end : {&range->from, &range->to})
                for (const formulas::Node& node : end->nodes)
                    if (std::ranges::count(range, item.ranges.end(), node.letter, &MoveRange::letter) > 0)
                        fail(node.span, "the ends of a range can use only the letter of a range before it");
    }

    Expression number()
    {
        Expression expression = formula();
        if (expression.nodes.back().isCondition)
            fail(expression.nodes.back().span, "a number is wanted here; a condition follows the move, after if");
        return expression;
    }

    Expression condition()
    {
        Expression expression = formula();
        if (!expression.nodes.back().isCondition)
            fail(expression.nodes.back().span, "a condition must follow the word if, as in: if y > 0");
        return expression;
    }

    /// Up to the next word or sign of the list that stands in no bracket.
    Expression formula()
    {
        const std::size_t first = position_, begin = current().span.begin;
        for (int depth = 0; !atEnd() && current().spelling != ";"; take()) {
            const std::string& word = current().spelling;
            const bool closes = formulas::closesBracket(current());
            if (depth == 0 && (closes || word == "," || word == ".." || word == "for" || atIf())) break;
            depth += closes ? -1 : formulas::bracketOpenedBy(current()) != nullptr ? 1 : 0;
        }
        if (position_ == first) fail(previous().span, fmt::format("something is missing after {}", quoted(previous())));

        Expression expression = parsedInPlace(since(begin));
        for (const formulas::Node& node : expression.nodes) {
            if (node.operation == formulas::Operation::Variable || node.operation == formulas::Operation::Cycle)
                fail(node.span, "a move knows the heaps x and y; n and i stand for one heap, so take another letter");
        }
        return expression;
    }

    /// With blanks in front, so that its places are those in the whole text.
    Expression parsedInPlace(formulas::TextSpan span) const
    {
        try {
            Expression expression =
                formulas::parseExpression(std::string(span.begin, ' ') + textOf(span), formulas::Grammar::SetItem);
            expression.text = source_.text;
            return expression;
        } catch (const InputError& error) {
            Place place = error.place();
            place.text = source_.text;
            throw InputError(error.reason(), place);
        }
    }
};

} // namespace

std::vector<MoveItem> parseMoves(std::string_view text)
{
    return MoveReader(text).read();
}

std::set<char> parametersOf(const std::vector<MoveItem>& items)
{
    std::set<char> letters;
    for (const MoveItem& item : items)
        for (const Expression* expression : expressionsOf(item))
            for (const formulas::Node& node : expression->nodes)
                if (isParameterLetter(node.letter) && !hasRangeOf(item, node.letter)) letters.insert(node.letter);
    letters.erase('x');
    letters.erase('y');
    return letters;
}

bool usesLetter(const Expression& expression, char letter)
{
    return std::ranges::count(expression.nodes, letter, &formulas::Node::letter) > 0;
}

} // namespace grundyscope
