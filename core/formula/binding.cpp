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
    rewrite(expression, [&](const Node& node, Node copy) {
        if (node.operation != Operation::Parameter) return bound.add(std::move(copy));
        const auto [value, isNew] = values.try_emplace(node.letter);
        if (isNew)
            value->second =
                rewrite(checkedValueOf(node, expression, parameters, progress), [&](const Node&, Node part) {
                    part.span = node.span;
                    return bound.add(std::move(part));
                });
        return value->second;
    });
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
