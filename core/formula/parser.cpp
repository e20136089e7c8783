#include "core/formula/parser.h"

#include "core/base/limits.h"
#include "core/formula/tokens.h"
#include "core/formula/vocabulary.h"

#include <fmt/format.h>

#include <utility>

namespace grundyscope::formulas {
namespace {

constexpr int orderRank = 4;
constexpr int productRank = 6;

/// As in C; 0 for what is no binary operator.
int rankOf(const Token& token)
{
    const std::string& symbol = token.spelling;
    if (symbol == "||") return 1;
    if (symbol == "&&") return 2;
    if (symbol == "==" || symbol == "!=") return 3;
    if (symbol == "<" || symbol == "<=" || symbol == ">" || symbol == ">=") return orderRank;
    if (symbol == "+" || symbol == "-") return 5;
    return symbol == "*" || symbol == "/" || symbol == "%" || symbol == "mod" ? productRank : 0;
}

/// Whether the token multiplies what stands before it, as in 2n and 3(n+1).
bool startsFactor(const Token& token)
{
    const std::string& symbol = token.spelling;
    return (token.kind == Token::Kind::Name && symbol != "mod") || symbol == "(" || symbol == "⌊" || symbol == "⌈" ||
           symbol == "√";
}

std::string argumentCount(const Function& function)
{
    if (function.mostArguments == 1) return "1 argument";
    if (function.mostArguments == function.leastArguments) return fmt::format("{} arguments", function.mostArguments);
    return function.mostArguments == 2 ? "1 or 2 arguments"
                                       : fmt::format("{} or more arguments", function.leastArguments);
}

class Parser {
public:
    explicit Parser(std::string_view text) : expression_{std::string(text)}, tokens_(tokenize(expression_)) {}

    Expression parse() &&
    {
        if (current().kind == Token::Kind::End) fail(current().span, "the formula is empty");
        conditional();
        const std::size_t end = position_;
        while (skip(";")) {
        }
        if (current().kind != Token::Kind::End) failAtStray(end);
        return std::move(expression_);
    }

private:
    /// A chain a ? b : c ? d : e is a list of cases, and does not count as nesting.
    NodeIndex conditional()
    {
        const std::size_t begin = current().span.begin;
        std::vector<std::pair<NodeIndex, NodeIndex>> cases;
        NodeIndex value = binary(1);
        while (skip("?")) {
            const TextSpan mark = previous().span;
            cases.emplace_back(value, nested(operatorDepth_, &Parser::conditional));
            if (!skip(":")) fail(mark, "this ? has no : to go with it, as in n < 5 ? 1 : 2");
            value = binary(1);
        }
        for (; !cases.empty(); cases.pop_back())
            value = since(begin)(Operation::If, cases.back().first, cases.back().second, value);
        return value;
    }

    NodeIndex binary(int rank)
    {
        if (rank == productRank) return product();
        const std::size_t begin = current().span.begin;
        NodeIndex left = binary(rank + 1);
        while (rankOf(current()) == rank) {
            const std::string& symbol = take().spelling;
            const NodeIndex right = binary(rank + 1);
            if (rank == orderRank && rankOf(current()) == orderRank)
                fail(current().span, "comparisons do not chain: join them with &&, as in 2 < n && n < 9");
            left = writeOperator(since(begin), symbol, left, right);
        }
        return left;
    }

    NodeIndex product()
    {
        const std::size_t begin = current().span.begin;
        NodeIndex left = unary();
        while (rankOf(current()) == productRank || startsFactor(current())) {
            const std::string symbol = startsFactor(current()) ? "*" : take().spelling;
            const std::size_t rightBegin = current().span.begin;
            const NodeIndex right = unary();
            if (symbol != "*" && startsFactor(current())) failAsAmbiguous(begin, rightBegin);
            left = writeOperator(since(begin), symbol, left, right);
        }
        return left;
    }

    NodeIndex unary()
    {
        const Token& sign = current();
        if (!skip("-") && !skip("+") && !skip("!")) return power();
        const NodeIndex operand = nested(operatorDepth_, &Parser::unary);
        const NodeWriter node = since(sign.span.begin);
        if (sign.spelling == "!") return node(Operation::Equal, operand, node.number(0));
        return sign.spelling == "-" ? node(Operation::Negate, operand) : operand;
    }

    NodeIndex power()
    {
        const std::size_t begin = current().span.begin;
        NodeIndex base = primary();
        if (current().kind == Token::Kind::Superscript) {
            const mpq_class& exponent = take().number;
            base = since(begin)(Operation::Power, base, since(begin).number(exponent));
        }
        if (!skip("^")) return base;

        const std::size_t exponentBegin = current().span.begin;
        const NodeIndex exponent = nested(operatorDepth_, &Parser::unary);
        if (previous().kind == Token::Kind::Number && current().kind == Token::Kind::Name &&
            touchesPrevious(position_) && findFunction(current().spelling) == nullptr)
            failAsAmbiguous(begin, exponentBegin);
        return since(begin)(Operation::Power, base, exponent);
    }

    NodeIndex primary()
    {
        const Token& token = current();
        if (token.kind == Token::Kind::End)
            fail(previous().span, fmt::format("something is missing after {}", quoted(previous())));

        take();
        if (token.kind == Token::Kind::Number) return since(token.span.begin).number(token.number);
        if (token.kind == Token::Kind::Name) return named(token);
        if (token.spelling == "√") {
            const NodeIndex operand = nested(operatorDepth_, &Parser::primary);
            return since(token.span.begin)(Operation::Sqrt, operand);
        }
        if (!startsFactor(token))
            fail(token.span, fmt::format("a number, a name or a bracket must come here, not {}", quoted(token)));

        const NodeIndex inside = nested(bracketDepth_, &Parser::conditional);
        close(token);
        if (token.spelling == "(") return inside;
        return findFunction(token.spelling == "⌊" ? "floor" : "ceil")->write(since(token.span.begin), {inside});
    }

    NodeIndex named(const Token& token)
    {
        const std::string& name = token.spelling;
        if (const Function* function = findFunction(name)) return call(*function, token);

        const NodeWriter node = since(token.span.begin);
        if (const auto constant = writeConstant(node, name)) return *constant;
        if (name == "n" || name == "i") {
            expression_.usesCapitalN |= expression_.textOf(token.span) == "N";
            return node(Operation::Variable);
        }
        if (name.size() == 1)
            return expression_.add({.operation = Operation::Parameter, .span = token.span, .letter = name[0]});

        const bool isCalled = current().spelling == "(";
        const std::string suggestion = suggestionFor(name, isCalled);
        fail(token.span, fmt::format("unknown {} {}{}", isCalled ? "function" : "name", quoted(token),
                                     suggestion.empty() ? "" : "; did you mean " + suggestion + "?"));
    }

    NodeIndex call(const Function& function, const Token& name)
    {
        const Token& bracket = current();
        if (!skip("(")) fail(name.span, fmt::format("{0} needs brackets, as in {0}(...)", function.name));

        std::vector<NodeIndex> arguments{nested(bracketDepth_, &Parser::conditional)};
        while (current().spelling == ",") {
            const std::string& digits = tokens_[position_ + 1].spelling;
            const bool looksGrouped = digits.size() > 1 && digits[0] == '0';
            if (arguments.size() >= function.mostArguments || looksGrouped) refuseCommaInNumber(position_);
            take();
            arguments.push_back(nested(bracketDepth_, &Parser::conditional));
        }
        close(bracket);

        const NodeWriter node = since(name.span.begin);
        if (arguments.size() < function.leastArguments || arguments.size() > function.mostArguments)
            fail(node.span,
                 fmt::format("{} takes {}, not {}", function.name, argumentCount(function), arguments.size()));
        return function.write(node, arguments);
    }

    void close(const Token& bracket)
    {
        const std::string_view closing = bracket.spelling == "(" ? ")" : bracket.spelling == "⌊" ? "⌋" : "⌉";
        if (skip(closing)) return;
        if (current().kind == Token::Kind::End || current().spelling == ";")
            fail(bracket.span, fmt::format("this bracket is never closed: a {} is missing", closing));
        if (isClosing(current()))
            fail(current().span, fmt::format("the bracket {} must be closed by {}", bracket.spelling, closing));
        failAtStray(position_);
    }

    NodeIndex nested(int& depth, NodeIndex (Parser::*parsePart)())
    {
        if (++depth > limits::nesting)
            fail(previous().span, fmt::format("nested too deep: the limit on nesting is {} levels", limits::nesting));
        const NodeIndex part = (this->*parsePart)();
        --depth;
        return part;
    }

    [[noreturn]] void failAtStray(std::size_t position) const
    {
        const Token& token = tokens_[position];
        if (token.spelling == ",") {
            refuseCommaInNumber(position);
            fail(token.span, "a comma can only stand between the arguments of a function");
        }
        if (isClosing(token)) fail(token.span, fmt::format("the bracket {} was never opened", token.spelling));
        if (token.kind == Token::Kind::Number)
            fail(token.span, fmt::format("an operator such as * is missing before {}", quoted(token)));
        if (token.spelling == "!")
            fail(token.span, "! means \"not\" and stands before its operand; there is no factorial");
        fail(token.span, fmt::format("unexpected {}", quoted(token)));
    }

    void refuseCommaInNumber(std::size_t comma) const
    {
        const Token& before = tokens_[comma - 1];
        const Token& after = tokens_[comma + 1];
        if (before.kind != Token::Kind::Number || after.kind != Token::Kind::Number) return;
        if (!touchesPrevious(comma) || !touchesPrevious(comma + 1)) return;
        const TextSpan span{before.span.begin, after.span.end};
        fail(span, fmt::format("the comma in {} is ambiguous: write decimals with a point (0.5), and thousands with "
                               "no comma (1000)",
                               quote(expression_.textOf(span))));
    }

    /// For 1/2n, just before its n.
    [[noreturn]] void failAsAmbiguous(std::size_t begin, std::size_t rightBegin)
    {
        const std::size_t rightEnd = previous().span.end;
        const std::size_t factorBegin = current().span.begin;
        nested(operatorDepth_, &Parser::power);
        const std::size_t end = previous().span.end;
        const auto text = [&](std::size_t from, std::size_t to) { return expression_.textOf({from, to}); };
        fail({begin, end}, fmt::format("{} is ambiguous: write {} or {}", quote(text(begin, end)),
                                       quote("(" + text(begin, rightEnd) + ")*" + text(factorBegin, end)),
                                       quote(text(begin, rightBegin) + "(" + text(rightBegin, end) + ")")));
    }

    [[noreturn]] void fail(TextSpan span, std::string reason) const
    {
        throw expression_.errorAt(span, std::move(reason));
    }

    static bool isClosing(const Token& token)
    {
        return token.spelling == ")" || token.spelling == "⌋" || token.spelling == "⌉";
    }
    bool touchesPrevious(std::size_t position) const
    {
        return tokens_[position].span.begin == tokens_[position - 1].span.end;
    }
    std::string quoted(const Token& token) const { return quote(expression_.textOf(token.span)); }
    NodeWriter since(std::size_t begin) { return {expression_, {begin, previous().span.end}}; }

    const Token& current() const { return tokens_[position_]; }
    const Token& previous() const { return tokens_[position_ - 1]; }
    const Token& take() { return tokens_[position_++]; }
    bool skip(std::string_view symbol)
    {
        if (current().spelling != symbol) return false;
        take();
        return true;
    }

    Expression expression_;
    std::vector<Token> tokens_;
    std::size_t position_ = 0;
    int bracketDepth_ = 0;
    int operatorDepth_ = 0;
};

} // namespace

Expression parseExpression(std::string_view text)
{
    return Parser(text).parse();
}

} // namespace grundyscope::formulas
