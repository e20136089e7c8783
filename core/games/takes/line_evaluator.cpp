#include "core/games/takes/line_evaluator.h"

#include "core/formula/exact/big_whole.h"
#include "core/formula/last_take.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace grundyscope {
namespace {

using formulas::Expression, formulas::Node, formulas::NodeIndex, formulas::NodeWriter, formulas::Operation;

NodeIndex writeCoordinate(const NodeWriter& node, Coordinate coordinate)
{
    if (coordinate.slope == 0) return node.number(bigOf(coordinate.offset));
    NodeIndex value = node(Operation::Variable);
    if (coordinate.slope != 1) value = node(Operation::Multiply, node.number(bigOf(coordinate.slope)), value);
    return coordinate.offset == 0 ? value : node(Operation::Add, value, node.number(bigOf(coordinate.offset)));
}

/// n / t, if the line shows that it is whole.
std::optional<Coordinate> cofactorOn(const EvaluationLine& line)
{
    if (line.heap.slope == 0 || line.heap.offset != 0) return std::nullopt;
    if (line.letter == Coordinate::fixedAt(line.heap.slope)) return Coordinate::rising();
    if (line.letter == Coordinate::rising()) return Coordinate::fixedAt(line.heap.slope);
    return std::nullopt;
}

/// Adds the formula, as a function of x, to `target`. Returns its root.
NodeIndex writeAlong(Expression& target, const TakeFormula& formula, const EvaluationLine& line)
{
    const std::vector<Node>& nodes = formula.expression.nodes;
    const std::optional<Coordinate> cofactor = cofactorOn(line);
    return formulas::rewrite(formula.expression, [&](const Node& node, Node copy) {
        const NodeWriter writer{target, node.span};
        if (node.letter != 0) return writeCoordinate(writer, line.letter);
        if (node.operation == Operation::Variable) return writeCoordinate(writer, line.heap);
        if (node.operation == Operation::Cycle && line.heap.slope == 0)
            return copy.operands[line.heap.offset % std::ssize(node.operands)];
        const bool isOfDivisor = cofactor && node.operands.size() == 2 && nodes[node.operands[1]].letter != 0 &&
                                 nodes[node.operands[0]].operation == Operation::Variable;
        if (isOfDivisor && node.operation == Operation::Divide) return writeCoordinate(writer, *cofactor);
        return isOfDivisor && node.operation == Operation::Modulo ? writer.number(0) : target.add(std::move(copy));
    });
}

Expression expressionAlong(const TakeFormula& formula, const EvaluationLine& line, Reading reading)
{
    Expression expression{formula.expression.text};
    const NodeIndex value = writeAlong(expression, formula, line);
    const NodeWriter node{expression, formula.root().span};
    if (reading == Reading::Rises) {
        const EvaluationLine next{line.heap, {line.letter.slope, line.letter.offset + 1}};
        node(Operation::Less, value, writeAlong(expression, formula, next));
    } else if (reading == Reading::Ceiling) {
        node.ceil(value);
    } else {
        const NodeIndex whole = node(Operation::Floor, value);
        if (reading == Reading::WholeOrZero)
            node(Operation::If, node(Operation::Equal, whole, value), whole, node.number(0));
    }
    return expression;
}

} // namespace

TakeFormula withParameters(TakeFormula formula, const ParameterValues& parameters, const Progress& progress)
{
    // As a number, its own letter passes through the binding; the node still has the letter.
    for (Node& node : formula.expression.nodes)
        if (node.letter != 0 && node.letter == formula.letter) node.operation = Operation::Number;
    try {
        formula.expression = formulas::bindParameters(formula.expression, parameters, progress);
    } catch (const InputError& error) {
        throw formula.errorInSet(error.reason(), error.place());
    }
    return formula;
}

LineEvaluator::LineEvaluator(const TakeFormula& formula, EvaluationLine line, Reading reading, const Progress& progress)
    : formula_(formula),
      line_(line),
      progress_(progress.quiet()),
      compiled_(expressionAlong(formula, line, reading), *formula.primes, progress_),
      evaluator_(compiled_, progress_)
{}

Heap LineEvaluator::at(Heap x)
{
    try {
        return evaluator_.walkTo(x);
    } catch (const InputError& error) {
        throw explained(error, x);
    }
}

void LineEvaluator::appendWhereTrue(HeapRange range, TakeRuns& runs)
{
    const Heap blockSize = compiled_.constant ? range.size() : evaluator_.blocks().blockSize();
    for (Heap done = 0, count = 0; done < range.size(); done += count) {
        const Heap first = range.first + done;
        count = std::min(blockSize, range.size() - done);
        const auto [block, value, lanes] = evaluator_.load({first, first + (count - 1)});
        if (value) {
            if (*value != 0) appendRun(runs, block);
            continue;
        }
        for (Heap lane = 0; lane < count; ++lane) {
            if (lanes != nullptr && lanes[lane] == 0) continue;
            const bool isDecided = lanes != nullptr && !std::isnan(lanes[lane]);
            if (isDecided || at(first + lane) != 0) appendRun(runs, {first + lane, first + lane});
        }
    }
}

// The evaluator calls x "n". Worked out once more at that one point, the message speaks of the true n.
InputError LineEvaluator::explained(const InputError& error, Heap x) const
{
    const auto heap = formula_.usesHeap() ? std::optional(static_cast<Heap>(line_.heap.at(x))) : std::nullopt;
    const bool usesLetter = formula_.letter != 0 && formula_.uses(formula_.letter);
    const std::string name = formula_.letter == lastTakeLetter ? "last" : std::string(1, formula_.letter);
    for (const Heap step : {0, 1}) {
        const auto letter = static_cast<Heap>(line_.letter.at(x) + step);
        const Expression point =
            expressionAlong(formula_, {Coordinate::rising(), Coordinate::fixedAt(letter)}, Reading::Floor);
        try {
            formulas::ExactEvaluator(point, *formula_.primes, progress_).evaluate(point.root(), heap);
        } catch (const InputError& atPoint) {
            const std::string opening = usesLetter ? fmt::format("with {} = {}, ", name, letter) : "";
            return formula_.errorInSet(opening + atPoint.reason(), atPoint.place());
        }
    }
    return formula_.errorInSet(error.reason(), error.place());
}

} // namespace grundyscope
