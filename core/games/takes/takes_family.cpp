#include "core/games/takes/takes_family.h"

#include "core/games/bounded/bounded_families.h"
#include "core/games/takes/idle_items.h"
#include "core/games/takes/set_typesetting.h"
#include "core/games/takes/take_switch.h"
#include "core/games/takes/takes_game.h"

#include <fmt/format.h>

namespace grundyscope {
namespace {

HeapGamePointer makeTakesGame(const GameRequest& request, const Progress& progress)
{
    const ParameterValues parameters = request.input.parameterValues();
    const AllowedTakes takes(takeSetIn(request.input, progress), parameters, progress);
    const RuleInput& input = request.input;

    // Most sets have no bounds of their own, and a map makes many thousands of games.
    static const Rule unbounded = boundsIn({}, {}, {});
    const bool isUnbounded = input.formula(Bound::Min) == defaultFormula(Bound::Min) &&
                             input.formula(Bound::Max) == defaultFormula(Bound::Max) && input.edits.empty();
    return gameWithin(isUnbounded ? unbounded : boundsIn(input, parameters, progress), takes);
}

} // namespace

Field takesField()
{
    return {.key = takesKey,
            .label = "Takes",
            .defaultText = "1..n",
            .valueName = "SET",
            .help = "The takes that are allowed: 1,3,4 or isprime(t) or 'j^2 for j = 1..'",
            .tip = "<b>The takes that are allowed, within min and max.</b>"
                   "<p>A list: <tt>1, 3, 4</tt> or <tt>1..3, 7</tt> or <tt>a, b, a+b</tt>.<br>"
                   "A sequence: <tt>j^2 for j = 1..</tt><br>"
                   "A condition on the take t: <tt>isprime(t)</tt> or <tt>n % t == 0</tt>.</p>",
            .isMain = true,
            .isList = true,
            .lettersIn = [](const std::string& text) { return TakeSet(text).parameters(); },
            .letterInDoubt = [](const std::string& text) { return TakeSet(text).letterThatMayCount(); },
            .typeset = [](const std::string& text) { return typeset(TakeSet(text)); }};
}

TakeSet checkedTakeSet(const std::string& text, const ParameterValues& parameters, const Progress& progress)
{
    TakeSet set = [&] {
        try {
            return TakeSet(text);
        } catch (const InputError& error) {
            throw error.in(takesKey);
        }
    }();
    refuseIdleItems(set, progress);
    const std::optional<char> letter = set.letterThatMayCount();
    if (!letter || parameters.contains(*letter)) return set;

    const TakeItem& item = set.items().front();
    Place place = item.place();
    place.source = takesKey;
    place.spellings = item.formula->asSequenceIn(*letter, *letter);
    const std::string sequence = eitherOf(place.spellings);
    place.spellings.push_back("t = " + item.text);
    throw InputError(fmt::format("{0} has no value: write {1} for a take for each {0}; for one take, give {0} a value, "
                                 "such as {0}=3, or write {2}",
                                 *letter, sequence, quote(place.spellings.back())),
                     place);
}

TakeSet takeSetIn(const RuleInput& input, const Progress& progress)
{
    static const Field field = takesField();
    return checkedTakeSet(input.text(field), input.parameterValues(), progress);
}

Family takesFamily()
{
    Field max = boundField(Bound::Max);
    max.isMain = false;
    Field takes = takesField();
    takes.switches = takeSwitches();
    return {.kind = "takes",
            .title = "A set of takes",
            .tip = "Only certain takes are allowed, such as 1, 3 and 4, or the squares",
            .sentence = "A move takes a number that is in the set, and within min(n) and max(n).",
            .fields = {takes, boundField(Bound::Min), max},
            .example = {{takesKey, "1, 3, 4"}},
            .hasTable = true,
            .make = makeTakesGame};
}

} // namespace grundyscope
