#include "core/formula/syntax/syntax.h"

#include "core/formula/board_lookup.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/last_take.h"
#include "core/formula/syntax/parser.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace grundyscope::formulas {
namespace {

NodeIndex writeConstant(const NodeWriter& node, std::string_view constant)
{
    using enum Operation;
    if (constant == "pi") return node(Pi);
    if (constant == "inf") return node(Infinity);
    if (constant == "e") return node(Exp, node.number(1));
    return node(Add, node.number({1, 2}), node(Sqrt, node.number({5, 4})));
}

NodeIndex writeOperator(const NodeWriter& node, std::string_view symbol, NodeIndex left, NodeIndex right)
{
    using enum Operation;
    const auto opposite = [&](NodeIndex truth) { return node(Subtract, node.number(1), truth); };
    const auto isTrue = [&](NodeIndex value) { return opposite(node(Equal, value, node.number(0))); };

    if (symbol == "+") return node(Add, left, right);
    if (symbol == "-") return node(Subtract, left, right);
    if (symbol == "*") return node(Multiply, left, right);
    if (symbol == "/") return node(Divide, left, right);
    if (symbol == "//") return node(Floor, node(Divide, left, right));
    if (symbol == "<") return node(Less, left, right);
    if (symbol == ">") return node(Less, right, left);
    if (symbol == "<=") return opposite(node(Less, right, left));
    if (symbol == ">=") return opposite(node(Less, left, right));
    if (symbol == "==") return node(Equal, left, right);
    if (symbol == "!=") return opposite(node(Equal, left, right));
    if (symbol == "&&") return node(If, left, isTrue(right), node.number(0));
    if (symbol == "||") return node(If, left, node.number(1), isTrue(right));
    if (symbol == "implies") return node(If, left, right, node.number(1));
    if (symbol == "iff") return node(Equal, left, right);
    return node(Modulo, left, right);
}

/// For a small k this is a polynomial, whose form proves periods.
NodeIndex writeBinomial(const NodeWriter& node, NodeIndex x, NodeIndex k)
{
    using enum Operation;
    constexpr int highestDegree = 16;
    const Node& lower = node.expression.nodes[k];
    if (lower.operation != Number || lower.number.get_den() != 1 || lower.number < 1 || lower.number > highestDegree)
        return node(Binomial, x, k);

    const long degree = lower.number.get_num().get_si();
    NodeIndex product = x;
    for (long less = 1; less < degree; ++less) product = node(Multiply, product, node(Subtract, x, node.number(less)));
    return node(Divide, product, node.number(mpz_class(mpz_class::factorial(degree))));
}

/// The line through the corners `first` to `last` of an octave, at a `place` that counts corners.
NodeIndex writeCorners(const NodeWriter& node, NodeIndex place, std::span<const NodeIndex> heights, std::size_t first,
                       std::size_t last)
{
    using enum Operation;
    if (last == first + 1) {
        const NodeIndex rise = node(Subtract, heights[last % heights.size()], heights[first]);
        return node(Add, heights[first], node(Multiply, node(Subtract, place, node.number(bigOf(first))), rise));
    }
    const std::size_t middle = std::midpoint(first, last);
    const NodeIndex isBefore = node(Less, place, node.number(bigOf(middle)));
    const NodeIndex before = writeCorners(node, place, heights, first, middle);
    return node(If, isBefore, before, writeCorners(node, place, heights, middle, last));
}

NodeIndex writeOctave(const NodeWriter& node, NodeIndex factor, std::span<const NodeIndex> heights)
{
    using enum Operation;
    const NodeIndex into = node(Subtract, node(Mantissa, node(Variable), factor), node.number(1));
    const NodeIndex density = node(Divide, node.number(bigOf(heights.size())), node(Subtract, factor, node.number(1)));
    return writeCorners(node, node(Multiply, into, density), heights, 0, heights.size());
}

/// With k arguments it is at most k.
NodeIndex writeMex(const NodeWriter& node, const std::vector<NodeIndex>& arguments)
{
    using enum Operation;
    NodeIndex mex = node.number(bigOf(arguments.size()));
    for (std::size_t value = arguments.size(); value-- > 0;) {
        const NodeIndex candidate = node.number(bigOf(value));
        NodeIndex matches = node.number(0);
        for (const NodeIndex argument : arguments) matches = node(Add, matches, node(Equal, argument, candidate));
        mex = node(If, matches, mex, candidate);
    }
    return mex;
}

NodeIndex writeCall(const NodeWriter& node, const Function& function, const std::vector<NodeIndex>& arguments)
{
    if (function.name == "log" && arguments.size() == 1) return node(Operation::Log, arguments[0]);
    if (function.name == "mex") return writeMex(node, arguments);
    if (const auto* definition = std::get_if<std::string_view>(&function.meaning))
        return rewrite(parseExpression(*definition), [&](const Node& part, Node copy) {
            if (part.operation == Operation::Parameter) return arguments[part.letter - 'x'];
            return node.expression.add({part.operation, std::move(copy.operands), node.span, part.number});
        });

    const Operation operation = std::get<Operation>(function.meaning);
    if (operation == Operation::Binomial) return writeBinomial(node, arguments[0], arguments[1]);
    if (operation == Operation::Mantissa) return writeOctave(node, arguments[0], std::span(arguments).subspan(1));
    if (function.leastArguments != 2) return node.expression.add({operation, arguments, node.span});
    return std::accumulate(arguments.begin() + 1, arguments.end(), arguments.front(),
                           [&](NodeIndex left, NodeIndex right) { return node(operation, left, right); });
}

/// A heap that is not whole stands in for the index, so that the fault names it.
NodeIndex writeBoardLookup(const NodeWriter& node, NodeIndex x, NodeIndex y)
{
    using enum Operation;
    const NodeIndex wholeX = node(Floor, x), wholeY = node(Floor, y), stride = node.number(int{boardStride});
    const NodeIndex fits = node(Equal, node(Floor, node(Divide, wholeX, stride)), node.number(0));
    NodeIndex index = node(If, fits, node(Add, wholeX, node(Multiply, stride, wholeY)), node.number(-1));
    index = node(If, node(Equal, wholeX, x), node(If, node(Equal, wholeY, y), index, y), x);
    return node.expression.add(
        {.operation = Lookup, .operands = {index}, .span = node.span, .tableName = boardTableName});
}

NodeIndex writeChain(const NodeWriter& node, const Phrase& chain, const std::vector<NodeIndex>& parts)
{
    NodeIndex all = writeOperator(node, chain.relations[0], parts[0], parts[1]);
    for (std::size_t link = 1; link < chain.relations.size(); ++link)
        all = writeOperator(node, "&&", all, writeOperator(node, chain.relations[link], parts[link], parts[link + 1]));
    return all;
}

NodeIndex writePhrase(const NodeWriter& node, const Phrase& phrase, const std::vector<NodeIndex>& parts)
{
    using enum Phrase::Kind;
    switch (phrase.kind) {
    case Number: return node.number(phrase.number);
    case Constant: return writeConstant(node, phrase.name);
    case Heap: return node(Operation::Variable);
    case Letter: {
        const auto named = std::ranges::find(periodNames, phrase.name, &NamedLetter::name);
        const char letter = named != periodNames.end() ? named->letter
                            : phrase.name == "last"    ? lastTakeLetter
                                                       : phrase.name[0];
        return node.expression.add({.operation = Operation::Parameter, .span = node.span, .letter = letter});
    }
    case Lookup: {
        if (parts.size() == 2) return writeBoardLookup(node, parts[0], parts[1]);
        const auto table = *std::ranges::find(tableNames, phrase.name);
        return node.expression.add(
            {.operation = Operation::Lookup, .operands = parts, .span = node.span, .tableName = table});
    }
    case Call: return writeCall(node, *phrase.function, parts);
    case Prefix:
        return phrase.name == "-" ? node(Operation::Negate, parts[0])
                                  : node(Operation::Equal, parts[0], node.number(0));
    case Infix: return writeOperator(node, phrase.name, parts[0], parts[1]);
    case Chain: return writeChain(node, phrase, parts);
    case Range: return parts[0]; // Whoever works it out gives the letter its values.
    case Domain: break;
    }
    return node(Operation::If, parts[1], parts[0], node.number(1));
}

} // namespace

Expression expressionOf(const Syntax& syntax)
{
    Expression expression{.text = syntax.text, .usesCapitalN = syntax.usesCapitalN};
    std::vector<NodeIndex> written;
    std::vector<NodeIndex> parts;
    for (const Phrase& phrase : syntax.phrases) {
        parts.clear();
        for (const PhraseIndex part : phrase.parts) parts.push_back(written[part]);
        written.push_back(writePhrase({expression, phrase.span}, phrase, parts));
        expression.nodes[written.back()].isCondition = phrase.isCondition;
    }
    return expression;
}

Expression expressionOfPhrase(Syntax syntax, PhraseIndex phrase)
{
    // A letter that came before would be bound to its earlier node, and so not be the root. Adding 0 keeps it there.
    const Phrase::Kind kind = syntax.phrases[phrase].kind;
    syntax.phrases.resize(phrase + 1);
    Expression expression = expressionOf(syntax);
    const NodeWriter write{expression, syntax.phrases[phrase].span};
    if (const NodeIndex root = expression.root(); kind == Phrase::Kind::Letter)
        write(Operation::Add, root, write.number(0));
    return expression;
}

} // namespace grundyscope::formulas
