#include "core/families/bounded/rule_notices.h"

#include "core/formula/parser.h"

#include <fmt/format.h>

#include <set>

namespace grundyscope {
namespace {

/// Empty if it does not parse: that fault is reported when the rule is made.
formulas::Expression parsedOrEmpty(const std::string& text)
{
    try {
        return formulas::parseExpression(text);
    } catch (const InputError&) {
        return {};
    }
}

/// Those of a parameter's value stand at its first use.
Notices noticesOfFormula(const std::string& text, const std::map<char, Parameter>& parameters)
{
    const formulas::Expression expression = parsedOrEmpty(text);
    Notices notices = expression.notices;
    std::set<char> seen;
    for (const formulas::Node& node : expression.nodes) {
        const auto parameter = parameters.find(node.letter);
        if (parameter == parameters.end() || !seen.insert(node.letter).second) continue;
        for (const Notice& notice : parsedOrEmpty(parameter->second.value).notices)
            notices.push_back({fmt::format("in the value of {}, {}", node.letter, notice.reason),
                               expression.errorAt(node.span, {}).place()});
    }
    return notices;
}

} // namespace

Notices noticesOfFormulas(const RuleInput& input)
{
    Notices notices = noticesIn("min", noticesOfFormula(input.min, input.parameters));
    for (const Notice& notice : noticesOfFormula(input.max, input.parameters)) notices.push_back(notice.in("max"));
    return notices;
}

} // namespace grundyscope
