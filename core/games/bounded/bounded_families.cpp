#include "core/games/bounded/bounded_families.h"

#include "core/base/input_error.h"
#include "core/formula/syntax/typesetting.h"
#include "core/games/bounded/bounded_game.h"

namespace grundyscope {
namespace {

HeapGamePointer makeFromFormulas(const GameRequest& request, const Progress& progress)
{
    const RuleInput& input = request.input;
    if (request.earlier) return boundedGame(request.earlier->offers().bounds->withEdits(input.edits));

    return boundedGame(boundsIn(input, input.parameterValues(), progress));
}

HeapGamePointer makeFromScript(const GameRequest& request, const Progress& progress)
{
    const Rule rule = request.earlier ? *request.earlier->offers().bounds
                                      : Rule(request.runScript(request.input.script(), request.lastHeap, progress));
    return boundedGame(rule.withEdits(request.input.edits));
}

std::string remarkOnFormula(const std::string& text)
{
    try {
        return Formula(text).usesCapitalN() ? "In a formula N means n, the heap in hand, not the largest heap." : "";
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

Formula parseField(const std::string& text, const std::string& key)
{
    try {
        return Formula(text);
    } catch (const InputError& error) {
        throw error.in(key);
    }
}

Rule boundsIn(const RuleInput& input, const ParameterValues& parameters, const Progress& progress)
{
    const Formula min = parseField(input.formula(Bound::Min), "min");
    const Formula max = parseField(input.formula(Bound::Max), "max");
    return Rule(min, max, parameters, progress).withEdits(input.edits);
}

Field boundField(Bound bound)
{
    const bool isMax = bound == Bound::Max;
    const std::string key = fieldOf(bound);
    const std::string meaning = isMax ? "<b>The most counters that a move may take from a heap of n.</b>"
                                      : "<b>The fewest counters that a move may take from a heap of n.</b>";
    return {.key = key,
            .label = key + "(n)",
            .defaultText = defaultFormula(bound),
            .valueName = "FORMULA",
            .help =
                isMax ? "The largest take from a heap of n (default n)" : "The least take from a heap of n (default 1)",
            .tip = meaning + "<p>A formula in n, worked out exactly: <tt>floor(n/2)</tt>, <tt>sqrt(n)</tt>, "
                             "<tt>n^2 % 97</tt>, <tt>cycle(4, 6)</tt>, <tt>isprime(n) ? n : 1</tt>.</p>"
                             "<p>Any other letter, as in <tt>n/k</tt>, gets a slider.</p>",
            .isMain = isMax,
            .lettersIn = [](const std::string& text) { return Formula(text).parameters(); },
            .typeset = [](const std::string& text) { return formulas::typeset(text, formulas::Grammar::Number); },
            .remarkOn = remarkOnFormula};
}

Family formulaFamily()
{
    return {.kind = formulaKind,
            .title = "Min and max",
            .tip = "Give min(n) and max(n) as exact formulas",
            .sentence = "A move takes min(n) to max(n) counters from a heap of n.",
            .fields = {boundField(Bound::Min), boundField(Bound::Max)},
            .hasTable = true,
            .make = makeFromFormulas};
}

Family scriptFamily()
{
    return {.kind = scriptKind,
            .title = "Min and max by script",
            .tip = "Fill the tables of min and max with JavaScript",
            .sentence = {},
            .fields = {{.key = scriptKey,
                        .label = "Script",
                        .valueName = "FILE",
                        .help = "JavaScript that fills this.min[i] and this.max[i] for i = 0..n",
                        .isMain = true,
                        .isProgram = true}},
            .largestN = limits::scriptLastHeap,
            .limitOpening = "with a script",
            .hasTable = true,
            .dependsOnN = true,
            .make = makeFromScript};
}

} // namespace grundyscope
