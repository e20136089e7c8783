#include "core/study/sweep.h"

#include "core/base/input_error.h"
#include "core/base/whole_number.h"

#include <fmt/format.h>

namespace grundyscope {

RuleInput Sweep::ruleAt(RuleInput rule, std::size_t index) const
{
    rule.parameters[letter].value = std::to_string(valueAt(index));
    return rule;
}

std::string Sweep::labelAt(std::size_t index) const
{
    return fmt::format("{} = {}", letter, valueAt(index));
}

Sweep parseSweep(char letter, std::string_view first, std::string_view last, std::size_t mostValues)
{
    constexpr std::int64_t farthest = 1'000'000'000'000'000'000;
    const Sweep sweep{letter, parseWholeNumber(first, "the start of a sweep", -farthest, farthest),
                      parseWholeNumber(last, "the end of a sweep", -farthest, farthest)};
    if (sweep.last < sweep.first)
        throw InputError(fmt::format("the sweep {}..{} is empty: put the smaller end first", sweep.first, sweep.last));
    if (sweep.size() > mostValues)
        throw InputError(fmt::format("this sweep has {}, and the limit is {}",
                                     counted(static_cast<std::int64_t>(sweep.size()), "value"),
                                     withCommas(static_cast<std::int64_t>(mostValues))));
    return sweep;
}

} // namespace grundyscope
