#pragma once

#include "core/analysis/sweep/sweep_axis.h"
#include "core/games/rule_input.h"
#include "core/study/map_settings.h"

#include <span>

namespace grundyscope {

/// Many rules at once: one for each value of a letter, or for each pair of values of two.
/// They are numbered from 0, and the first letter varies slowest. With no letter it is the one rule.
struct Sweep {
    std::vector<SweepAxis> axes{};

    std::size_t size() const;

    /// The value of each letter in rule `index`.
    std::vector<std::string> valuesAt(std::size_t index) const;

    /// `rule` with those values.
    RuleInput ruleAt(RuleInput rule, std::size_t index) const;

    /// "k = 3", or "a = 4, b = 6".
    std::string labelAt(std::size_t index) const;

    /// The rule that has the values of these parameters, if the sweep has one.
    std::optional<std::size_t> indexOf(const RuleInput& rule) const;

    /// The rules on one line, for titles: "max = floor(n/k), k = 2..7".
    std::string describe(RuleInput rule) const;

    /// As a study keeps it.
    std::vector<SweptLetter> letters() const;

    bool operator==(const Sweep&) const = default;
};

/// Throws InputError for a bad range or list, a letter with more than `mostValues` values, one that comes twice,
/// or more than two letters.
Sweep parseSweep(std::span<const SweptLetter> letters, std::size_t mostValues);

/// Throws InputError if the sweep has more than `mostRules` rules in all.
void requireFewRules(const Sweep& sweep, std::size_t mostRules);

} // namespace grundyscope
