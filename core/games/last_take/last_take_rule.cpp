#include "core/games/last_take/last_take_rule.h"

#include "core/formula/last_take.h"
#include "core/games/bounded/bounded_families.h"
#include "core/games/takes/set_text.h"
#include "core/games/takes/takes_family.h"

namespace grundyscope {
namespace {

TakeFormula boundInLast(const std::string& text, Bound bound, const ParameterValues& parameters,
                        const Progress& progress)
{
    return withParameters({parseField(text, fieldOf(bound)).expression(), 0, std::make_shared<const std::string>(text),
                           lastTakeLetter, std::make_shared<formulas::PrimeTable>(), fieldOf(bound)},
                          parameters, progress);
}

} // namespace

LastTakeRule::LastTakeRule(const RuleInput& rule, const std::string& openingText, const Progress& progress)
    : input(rule), takes(takeSetIn(rule, progress)), takesUseLast(namesLastTake(rule.text(takesField())))
{
    for (const Bound bound : {Bound::Min, Bound::Max})
        bounds[static_cast<std::size_t>(bound)] =
            boundInLast(rule.formula(bound), bound, rule.parameterValues(), progress);
    if (!withoutOuterBlanks(openingText).empty()) {
        opening_ = typedOpening(openingText, rule.parameterValues(), progress);
        return;
    }
    movesAfter("1", progress); // A fault of the rule itself must not pass for the lack of an opening.
    try {
        opening_ = impliedOpening([&](const std::string& take) { return movesAfter(take, progress); }, progress);
    } catch (const InputError& lack) {
        opening_ = lack;
    }
}

ParameterValues LastTakeRule::parametersAfter(const std::string& take) const
{
    ParameterValues parameters = input.parameterValues();
    parameters[lastTakeLetter] = take;
    return parameters;
}

Moves LastTakeRule::movesAfter(const std::string& take, const Progress& progress) const
{
    const ParameterValues parameters = parametersAfter(take);
    AllowedTakes allowed(takes, parameters, progress);
    return {boundsIn(input, parameters, progress), std::move(allowed)};
}

const Opening& LastTakeRule::opening() const
{
    if (!hasOpening()) throw InputError(std::get<InputError>(opening_));
    return std::get<Opening>(opening_);
}

} // namespace grundyscope
