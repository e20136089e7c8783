#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>

namespace grundyscope {

namespace formulas {
struct Expression;
}

/// Each parameter's lower-case letter and its value: a formula with no n and no parameter, such as "3", "0.25", "1/3".
using ParameterValues = std::map<char, std::string>;

/// A parsed formula in n. Immutable, and cheap to copy.
class Formula {
public:
    /// Throws InputError, with the column, length and text of the fault.
    explicit Formula(std::string_view text);

    /// The letters of its parameters, in lower case.
    std::set<char> parameters() const;

    /// Whether the heap is written as a capital N, which a user may take for the largest heap.
    bool usesCapitalN() const;

    const formulas::Expression& expression() const { return *expression_; }

private:
    std::shared_ptr<const formulas::Expression> expression_;
};

/// The nearest double to a parameter's value, for placing a slider.
/// Throws InputError, with the place in `value`, unless it is a formula with a value, no n and no parameter.
double checkParameterValue(std::string_view value);

} // namespace grundyscope
