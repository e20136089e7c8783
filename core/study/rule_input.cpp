#include "core/study/rule_input.h"

#include "core/base/whole_number.h"

#include <fmt/format.h>

#include <vector>

namespace grundyscope {

ParameterValues RuleInput::parameterValues() const
{
    ParameterValues values;
    for (const auto& [letter, parameter] : parameters) values[letter] = parameter.value;
    return values;
}

std::string describe(const RuleInput& rule)
{
    std::vector<std::string> parts;
    if (rule.kind == RuleKind::Script) {
        parts.emplace_back("script");
    } else {
        if (rule.min != "1") parts.push_back("min = " + rule.min);
        parts.push_back("max = " + rule.max);
        for (const auto& [letter, parameter] : rule.parameters)
            parts.push_back(fmt::format("{} = {}", letter, parameter.value));
    }
    if (!rule.edits.empty()) parts.push_back(counted(std::ssize(rule.edits), "edit"));
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace grundyscope
