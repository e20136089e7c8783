#include "core/games/takes/line_evaluator.h"

#include "core/formula/exact/big_whole.h"
#include "core/formula/exact/early_remainders.h"
#include "core/formula/last_take.h"
#include "core/formula/syntax/vocabulary.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace grundyscope {
namespace {

using formulas::Expression;
using formulas::Node;
using formulas::NodeIndex;
using formulas::NodeWriter;
using formulas::Operation;

constexpr Heap endOfExactDoubles = Heap{1} << 53;

/// Requires a whole number or an infinity.
Heap cappedAtLargestTake(const formulas::Real& whole)
{
    const auto* number = std::get_if<mpq_class>(&whole);
    if (number != nullptr && abs(*number) <= bigOf(largestTake)) return heapOf(number->get_num());
    return (number != nullptr ? sgn(*number) : std::get<formulas::Infinite>(whole).sign) * largestTake;
}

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
    std::vector<NodeIndex> moved;
    for (const Node& node : nodes) {
        const NodeWriter writer{target, node.span};
        const bool isOfDivisor = cofactor && node.operands.size() == 2 && nodes[node.operands[1]].letter != 0 &&
                                 nodes[node.operands[0]].operation == Operation::Variable;
        if (node.letter != 0) {
            moved.push_back(writeCoordinate(writer, line.letter));
        } else if (node.operation == Operation::Variable) {
            moved.push_back(writeCoordinate(writer, line.heap));
        } else if (node.operation == Operation::Cycle && line.heap.slope == 0) {
            moved.push_back(moved[node.operands[line.heap.offset % std::ssize(node.operands)]]);
        } else if (isOfDivisor && (node.operation == Operation::Divide || node.operation == Operation::Modulo)) {
            moved.push_back(writeCoordinate(writer, node.operation == Operation::Divide ? *cofactor : Coordinate()));
        } else {
            Node copy = node;
            for (NodeIndex& operand : copy.operands) operand = moved[operand];
            moved.push_back(target.add(std::move(copy)));
        }
    }
    return moved.back();
}

Expression expressionAlong(const TakeFormula& formula, const EvaluationLine& line, Reading reading)
{
    Expression expression{formula.expression.text};
    const NodeIndex value = writeAlong(expression, formula, line);
    const NodeWriter node{expression, formula.expression.nodes.back().span};
    if (reading == Reading::Rises) {
        const EvaluationLine next{line.heap, {line.letter.slope, line.letter.offset + 1}};
        node(Operation::Less, value, writeAlong(expression, formula, next));
    } else if (reading == Reading::Ceiling) {
        formulas::findFunction("ceil")->write(node, {value});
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
        throw InputError(error.reason(), formula.inSet(error.place())).in(formula.source);
    }
    return formula;
}

LineEvaluator::LineEvaluator(const TakeFormula& formula, EvaluationLine line, Reading reading,
                             formulas::PrimeTable& primes, const Progress& progress)
    : formula_(formula),
      line_(line),
      primes_(primes),
      progress_(progress.quiet()),
      expression_(expressionAlong(formula, line, reading))
{
    formulas::Constants constants = formulas::constantsOf(expression_, primes, progress_);
    if (constants.back()) {
        constant_ = cappedAtLargestTake(*constants.back());
        return;
    }
    if (auto rewritten = formulas::withEarlyRemainders(expression_, constants)) {
        expression_ = std::move(*rewritten);
        constants = formulas::constantsOf(expression_, primes, progress_);
    }
    program_ = formulas::compileProgram(expression_, constants, primes, progress_);
    reaches_ = formulas::RoughBounds(expression_, constants);
    blocks_.emplace(program_, reaches_, primes, progress_);
}

Heap LineEvaluator::at(Heap x)
{
    if (constant_) return *constant_;
    if (x >= endOfExactDoubles / 2) return slowlyAt(x);
    if (!block_.contains(x)) {
        // Blocks grow while they are read in order, so that one look costs little and a long walk is fast.
        const bool goesOn = x > block_.last && x - block_.last <= block_.size();
        load({x, x + (goesOn ? std::min(4 * block_.size(), blocks_->blockSize()) : 1) - 1});
    }
    if (valueOfBlock_) return *valueOfBlock_;
    const double value = lanes_ != nullptr ? lanes_[x - block_.first] : std::nan("");
    return std::abs(value) < endOfExactDoubles ? static_cast<Heap>(value) : slowlyAt(x);
}

void LineEvaluator::appendWhereTrue(HeapRange range, TakeRuns& runs)
{
    if (constant_) return appendRun(runs, *constant_ != 0 ? range : HeapRange());
    for (Heap done = 0; done < range.size();) {
        const Heap first = range.first + done;
        const Heap count = std::min(blocks_->blockSize(), range.size() - done);
        done += count;
        load({first, first + (count - 1)});
        if (valueOfBlock_) {
            if (*valueOfBlock_ != 0) appendRun(runs, block_);
            continue;
        }
        for (Heap lane = 0; lane < count; ++lane) {
            if (lanes_ != nullptr && lanes_[lane] == 0) continue;
            const bool isDecided = lanes_ != nullptr && !std::isnan(lanes_[lane]);
            if (isDecided || slowlyAt(first + lane) != 0) appendRun(runs, {first + lane, first + lane});
        }
    }
}

std::optional<formulas::Reach> LineEvaluator::reachFrom(Heap first)
{
    if (constant_) return formulas::Reach{static_cast<double>(*constant_), static_cast<double>(*constant_), true};
    reaches_.cover({first, largestTake});
    return reaches_.of(expression_.root());
}

void LineEvaluator::load(HeapRange block)
{
    progress_.check();
    block_ = {};
    valueOfBlock_.reset();
    lanes_ = nullptr;
    if (block.last < endOfExactDoubles) {
        const formulas::Enclosure& enclosure = blocks_->enclose(block);
        if (enclosure.isExactWhole() && enclosure.isConstant() && std::abs(enclosure.low) < endOfExactDoubles)
            valueOfBlock_ = static_cast<Heap>(enclosure.low);
        else if (enclosure.isExactWhole())
            lanes_ = blocks_->compute();
    }
    block_ = block;
}

Heap LineEvaluator::slowlyAt(Heap x)
{
    progress_.check();
    if (!exact_) exact_.emplace(expression_, primes_, progress_);
    reaches_.cover({x, x});
    exact_->consult(&reaches_);
    if (const auto& reach = reaches_.of(expression_.root())) {
        if (reach->low >= 0x1p63) return largestTake;
        if (reach->low == reach->high && std::abs(reach->low) < endOfExactDoubles) return static_cast<Heap>(reach->low);
    }
    try {
        return cappedAtLargestTake(exact_->evaluate(expression_.root(), x));
    } catch (const InputError& error) {
        throw explained(error, x);
    }
}

// The evaluator calls x "n". Worked out once more at that one point, the message speaks of the true n.
InputError LineEvaluator::explained(const InputError& error, Heap x) const
{
    const auto heap = formula_.usesHeap() ? std::optional(heapOf(line_.heap.at(x))) : std::nullopt;
    const bool usesLetter = formula_.letter != 0 && formula_.uses(formula_.letter);
    const std::string name = formula_.letter == lastTakeLetter ? "last" : std::string(1, formula_.letter);
    for (const Heap step : {0, 1}) {
        const Heap letter = heapOf(line_.letter.at(x) + bigOf(step));
        const Expression point =
            expressionAlong(formula_, {Coordinate::rising(), Coordinate::fixedAt(letter)}, Reading::Floor);
        try {
            formulas::ExactEvaluator(point, primes_, progress_).evaluate(point.root(), heap);
        } catch (const InputError& atPoint) {
            const std::string opening = usesLetter ? fmt::format("with {} = {}, ", name, letter) : "";
            return InputError(opening + atPoint.reason(), formula_.inSet(atPoint.place())).in(formula_.source);
        }
    }
    return InputError(error.reason(), formula_.inSet(error.place())).in(formula_.source);
}

} // namespace grundyscope
