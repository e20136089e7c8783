#include "core/formula/binding.h"

#include "core/formula/last_take.h"
#include "core/formula/syntax/parser.h"

#include <fmt/format.h>

#include <map>

namespace grundyscope::formulas {
namespace {

Expression checkedValueOf(const Node& parameter, const Expression& expression, const ParameterValues& parameters,
                          const Progress& progress)
{
    const auto found = parameters.find(parameter.letter);
    if (found == parameters.end() && parameter.letter == lastTakeLetter)
        throw expression.errorAt(parameter.span, "only the game “The last take” remembers the take before: choose that "
                                                 "game to use last");
    if (found == parameters.end())
        throw expression.errorAt(
            parameter.span, fmt::format("the parameter {0} has no value; set one, such as {0}=3", parameter.letter));
    try {
        Expression value = parseExpression(found->second);
        parameterValue(value, progress);
        return value;
    } catch (const InputError& error) {
        throw expression.errorAt(
            parameter.span, fmt::format("{} cannot be {}: {}", parameter.letter, quote(found->second), error.reason()));
    }
}

/// Adds all nodes of `part`, as if they stood at `span`. Returns its root.
NodeIndex splice(Expression& whole, const Expression& part, TextSpan span)
{
    const NodeIndex offset = whole.nodes.size();
    for (Node node : part.nodes) {
        for (NodeIndex& operand : node.operands) operand += offset;
        node.span = span;
        whole.add(std::move(node));
    }
    return whole.root();
}

} // namespace

Real parameterValue(const Expression& value, const Progress& progress)
{
    for (const Node& node : value.nodes)
        if (node.varies || node.operation == Operation::Parameter)
            throw value.errorAt(node.span, "a parameter's value must be a number, such as 3, 0.25 or 1/3");
    PrimeTable primes;
    return ExactEvaluator(value, primes, progress).evaluate(value.root(), std::nullopt);
}

Expression bindParameters(const Expression& expression, const ParameterValues& parameters, const Progress& progress)
{
    Expression bound{expression.text};
    std::map<char, NodeIndex> values;
    std::vector<NodeIndex> moved;
    for (Node node : expression.nodes) {
        if (node.operation != Operation::Parameter) {
            for (NodeIndex& operand : node.operands) operand = moved[operand];
            moved.push_back(bound.add(std::move(node)));
            continue;
        }
        if (!values.contains(node.letter))
            values[node.letter] = splice(bound, checkedValueOf(node, expression, parameters, progress), node.span);
        moved.push_back(values[node.letter]);
    }
    return bound;
}

Constants constantsOf(const Expression& expression, PrimeTable& primes, const Progress& progress)
{
    ExactEvaluator evaluator(expression, primes, progress);
    Constants constants(expression.nodes.size());
    const auto workOut = [&](NodeIndex index) {
        if (!expression.nodes[index].varies && !constants[index]) constants[index] = evaluator.constant(index);
    };

    workOut(expression.root());
    for (const Node& node : expression.nodes)
        if (node.varies) std::ranges::for_each(node.operands, workOut);
    return constants;
}

} // namespace grundyscope::formulas
