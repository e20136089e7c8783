#include "core/games/two_heaps/narrowed_range.h"

#include "core/games/two_heaps/heap_gain.h"

#include <utility>

namespace grundyscope {

namespace {

using formulas::Expression, formulas::Node, formulas::NodeIndex, formulas::NodeWriter;
using enum formulas::Operation;

/// A part of a condition, and whether it must hold or fail.
using Demand = std::pair<NodeIndex, bool>;

/// The demands that together say the same, or none if it does not fall apart. The parser has spelt `and` as If, and
/// `not` as a subtraction from 1 or a comparison with 0.
std::vector<Demand> partsOf(Demand demand, const NodeWriter& write)
{
    const std::vector<Node>& nodes = write.expression.nodes;
    const auto is = [&](NodeIndex index, formulas::Operation operation) { return nodes[index].operation == operation; };
    const auto hasNumber = [&](NodeIndex index, std::size_t place, int number) {
        const Node& operand = nodes[nodes[index].operands[place]];
        return operand.operation == Number && operand.number == number;
    };
    const auto compares = [&](NodeIndex index) { return is(index, Less) || is(index, Equal); };
    const auto denies = [&](NodeIndex index) {
        return is(index, Subtract) && hasNumber(index, 0, 1) && compares(nodes[index].operands[1]);
    };

    const auto [index, holds] = demand;
    if (nodes[index].operands.size() < 2) return {};
    const NodeIndex left = nodes[index].operands[0], right = nodes[index].operands[1];
    if (denies(index)) return {{right, !holds}};
    if (is(index, If) && hasNumber(index, 2, 0) && holds) return {{left, true}, {right, true}};
    if (is(index, Equal) && hasNumber(index, 1, 0) && (compares(left) || denies(left) || is(left, If)))
        return {{left, !holds}};
    if (!is(index, Less) || !is(holds ? left : right, Abs)) return {};

    const NodeIndex inner = nodes[holds ? left : right].operands[0];
    std::vector<Demand> parts;
    for (const NodeIndex side : {inner, write(Negate, inner)})
        parts.emplace_back(holds ? write(Less, side, right) : write(Less, left, side), holds);
    return parts;
}

} // namespace

std::optional<MoveItem> withConditionInRange(MoveItem item, const ParameterValues& parameters, const Progress& progress)
{
    if (!item.condition || item.ranges.empty()) return {};
    MoveRange& range = item.ranges.back();
    std::string letters = "xy";
    for (const MoveRange& each : item.ranges) letters += each.letter;

    Expression all = *item.condition;
    std::vector<Demand> demands{{all.root(), true}};
    const NodeWriter write{all, all.nodes.back().span};
    const auto copyOf = [&](const Expression& end) {
        return formulas::rewrite(end, [&](const Node&, Node copy) { return all.add(std::move(copy)); });
    };
    NodeIndex from = copyOf(range.from), to = copyOf(range.to);

    // From right to left, so that a part guards those after it, as it does in the condition.
    constexpr int mostDemands = 64;
    for (int done = 0; !demands.empty(); ++done) {
        if (done == mostDemands) return {};
        const auto [index, holds] = demands.back();
        demands.pop_back();
        if (const std::vector<Demand> parts = partsOf({index, holds}, write); !parts.empty()) {
            demands.insert(demands.end(), parts.begin(), parts.end());
            continue;
        }
        const bool isEquation = all.nodes[index].operation == Equal;
        if (!isEquation && all.nodes[index].operation != Less) return {};
        const NodeIndex excess = write(Subtract, all.nodes[index].operands[0], all.nodes[index].operands[1]);
        const std::optional<int> gain = gainOf(all, range.letter, letters, parameters, progress);
        if (!gain || (isEquation && !holds && *gain != 0)) return {};
        if (*gain == 0) {
            const NodeIndex one = write.number(1), zero = write.number(0); // The range 1..0 is empty.
            from = write(If, index, holds ? from : one, holds ? one : from);
            to = write(If, index, holds ? to : zero, holds ? zero : to);
            continue;
        }
        const NodeIndex tie = write(Divide, excess, write.number(-*gain));
        const bool isStrict = holds && !isEquation, isFrom = holds == (*gain < 0);
        if (isFrom || isEquation)
            from = write(Max, from, isStrict ? write(Add, write(Floor, tie), write.number(1)) : tie);
        if (!isFrom || isEquation)
            to = write(Min, to, isStrict ? write(Subtract, write.ceil(tie), write.number(1)) : tie);
    }

    for (Node& node : all.nodes) // A tie is found from the excess where the letter is 0.
        if (node.letter == range.letter) node = {.span = node.span};
    range.from = range.to = all;
    NodeWriter{range.from, write.span}.ceil(from);
    NodeWriter{range.to, write.span}(Floor, to);
    item.condition.reset();
    return item;
}

} // namespace grundyscope
