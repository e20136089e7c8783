#pragma once

#include "core/games/last_take/opening.h"
#include "core/games/rule_input.h"
#include "core/games/takes/line_evaluator.h"

#include <variant>

namespace grundyscope {

/// The rule of a game in which min, max and the takes may use `last`, the take of the move before.
class LastTakeRule {
public:
    /// With a blank `openingText` the rule implies its opening. Throws InputError, with a field's key as its source.
    LastTakeRule(const RuleInput& rule, const std::string& openingText, const Progress& progress);

    /// The parameters, and `last` among them.
    ParameterValues parametersAfter(const std::string& take) const;
    Moves movesAfter(const std::string& take, const Progress& progress = {}) const;

    /// A heap that has been moved on needs none, so only opening() throws the InputError that asks for one.
    bool hasOpening() const { return std::holds_alternative<Opening>(opening_); }
    const Opening& opening() const;

    RuleInput input;
    std::array<TakeFormula, 2> bounds; ///< Min and max, with `last` as their letter.
    TakeSet takes;
    bool takesUseLast;

private:
    std::variant<std::monostate, Opening, InputError> opening_;
};

} // namespace grundyscope
