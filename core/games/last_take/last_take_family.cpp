#include "core/games/last_take/last_take_family.h"

#include "core/formula/last_take.h"
#include "core/formula/syntax/typesetting.h"
#include "core/games/bounded/bounded_families.h"
#include "core/games/last_take/last_take_game.h"
#include "core/games/takes/set_text.h"
#include "core/games/takes/set_typesetting.h"
#include "core/games/takes/takes_family.h"

namespace grundyscope {
namespace {

std::set<char> lettersInOpening(const std::string& text)
{
    if (withoutOuterBlanks(text).empty()) return {};
    return isSetOfOpenings(text) ? TakeSet(text).parameters() : Formula(text).parameters();
}

std::string typesetOpening(const std::string& text)
{
    if (isSetOfOpenings(text)) return typeset(TakeSet(text));
    const std::string most = formulas::typeset(text, formulas::Grammar::Number);
    return most.empty() ? "" : "{<i>t</i> : 1 ≤ <i>t</i> ≤ " + most + "}";
}

std::string openingImpliedBy(const RuleInput& rule)
{
    try {
        return describe(LastTakeRule(rule, {}, {}).opening());
    } catch (const InputError&) {
        return {};
    }
}

Field openingField()
{
    return {.key = openingKey,
            .label = "Opening",
            .valueName = "TAKES",
            .help = "In a game that uses last, the largest first take, or a set of first takes (default: the rule's "
                    "own, with last = inf)",
            .tip = "<b>What the first move on a heap may take, whatever the rest says.</b>"
                   "<p>A formula is the largest take: <tt>n-1</tt> forbids taking the whole heap at once. "
                   "A set lists them: <tt>1, 3, 4</tt>.</p>"
                   "<p>If it is empty, the first move follows the rule with <tt>last</tt> = ∞.</p>",
            .isList = true,
            .lettersIn = lettersInOpening,
            .typeset = typesetOpening,
            .impliedBy = openingImpliedBy};
}

HeapGamePointer makeLastTakeGame(const GameRequest& request, const Progress& progress)
{
    return lastTakeGame(LastTakeRule(request.input, request.input.text(openingField()), progress));
}

} // namespace

Family lastTakeFamily()
{
    Field min = boundField(Bound::Min);
    Field max = boundField(Bound::Max);
    Field takes = takesField();
    min.label = "min";
    max.label = "max";
    for (Field* field : {&min, &max, &takes}) field->tip += "<p><tt>last</tt> is the take of the move before.</p>";
    takes.isMain = false;
    return {.kind = "last",
            .title = "The last take",
            .tip = "What may be taken depends on the move before, as in Fibonacci Nim",
            .sentence =
                "The first move follows the opening. Later ones follow min, max and the takes, in which last is the "
                "take before.",
            .fields = {min, max, takes, openingField()},
            .example = {{"max", "2*last"}},
            .largestN = limits::lastHeapWithLastTake,
            .limitOpening = "in a game with last",
            .keepsEdits = true,
            .make = makeLastTakeGame,
            .claims = namesLastTake,
            .secondCoordinate = "last"};
}

} // namespace grundyscope
