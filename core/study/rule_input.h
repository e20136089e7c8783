#pragma once

#include "core/formula/formula.h"
#include "core/rules/edits.h"

#include <map>
#include <string>

namespace grundyscope {

/// A parameter's value and its slider. They are text, so that 0.1 stays exact.
struct Parameter {
    std::string value = "2";
    std::string least = "1";
    std::string most = "20";
    std::string step = "1";

    bool operator==(const Parameter&) const = default;
};

enum class RuleKind { Formula, Script };

/// A rule as the user typed it, right or wrong. The formulas and the script are both kept; `kind` says which counts.
struct RuleInput {
    RuleKind kind = RuleKind::Formula;
    std::string min = "1";
    std::string max = "n";
    std::string script{};
    std::map<char, Parameter> parameters{};
    Edits edits{};

    ParameterValues parameterValues() const;
    bool operator==(const RuleInput&) const = default;
};

/// The rule on one line, for titles and legends: "max = floor(n/k), k = 4, 2 edits".
std::string describe(const RuleInput& rule);

} // namespace grundyscope
