#include "core/analysis/sweep/sweep.h"

#include "core/base/input_error.h"
#include "core/base/whole_number.h"
#include "core/games/families.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace grundyscope {

std::size_t Sweep::size() const
{
    std::size_t rules = 1;
    for (const SweepAxis& axis : axes) rules *= axis.size();
    return rules;
}

std::vector<std::string> Sweep::valuesAt(std::size_t index) const
{
    std::vector<std::string> values(axes.size());
    for (std::size_t at = axes.size(); at-- > 0; index /= axes[at].size())
        values[at] = axes[at].values[index % axes[at].size()];
    return values;
}

RuleInput Sweep::ruleAt(RuleInput rule, std::size_t index) const
{
    std::vector<std::string> values = valuesAt(index);
    for (std::size_t at = 0; at < axes.size(); ++at) rule.parameters[axes[at].letter].value = std::move(values[at]);
    return rule;
}

std::string Sweep::labelAt(std::size_t index) const
{
    std::vector<std::string> parts = valuesAt(index);
    for (std::size_t at = 0; at < axes.size(); ++at) parts[at] = fmt::format("{} = {}", axes[at].letter, parts[at]);
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::optional<std::size_t> Sweep::indexOf(const RuleInput& rule) const
{
    std::size_t index = 0;
    for (const SweepAxis& axis : axes) {
        const auto parameter = rule.parameters.find(axis.letter);
        const auto along = parameter != rule.parameters.end() ? axis.indexOf(parameter->second.value) : std::nullopt;
        if (!along) return std::nullopt;
        index = index * axis.size() + *along;
    }
    return index;
}

std::string Sweep::describe(RuleInput rule) const
{
    for (const SweepAxis& axis : axes) rule.parameters[axis.letter].value = axis.text;
    return grundyscope::describe(rule);
}

std::vector<SweptLetter> Sweep::letters() const
{
    std::vector<SweptLetter> swept;
    swept.reserve(axes.size());
    for (const SweepAxis& axis : axes) swept.push_back({axis.letter, axis.text});
    return swept;
}

Sweep parseSweep(std::span<const SweptLetter> letters, std::size_t mostValues)
{
    Sweep sweep;
    for (const auto& [letter, values] : letters) {
        if (std::ranges::count(letters, letter, &SweptLetter::letter) > 1)
            throw InputError(fmt::format("{} is swept twice: give it one range or one list", letter));
        if (sweep.axes.size() == 2) throw InputError("at most two parameters can be swept at a time");
        sweep.axes.push_back(parseSweepAxis(letter, values, mostValues));
    }
    return sweep;
}

void requireFewRules(const Sweep& sweep, std::size_t mostRules)
{
    if (sweep.size() > mostRules)
        throw InputError(fmt::format("this sweep has {}, and the limit is {}; a map can have more",
                                     counted(static_cast<std::int64_t>(sweep.size()), "rule"),
                                     withCommas(static_cast<std::int64_t>(mostRules))));
}

} // namespace grundyscope
