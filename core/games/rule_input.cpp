#include "core/games/rule_input.h"

namespace grundyscope {

const std::string& defaultFormula(Bound bound)
{
    static const std::string min = "1", max = "n";
    return bound == Bound::Min ? min : max;
}

const std::string& RuleInput::script() const
{
    static const std::string none;
    return texts.get(scriptKey, none);
}

ParameterValues RuleInput::parameterValues() const
{
    ParameterValues values;
    for (const auto& [letter, parameter] : parameters) values[letter] = parameter.value;
    return values;
}

} // namespace grundyscope
