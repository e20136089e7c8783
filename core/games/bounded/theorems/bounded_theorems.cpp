#include "core/games/bounded/theorems/bounded_theorems.h"

#include "core/games/bounded/theorems/bounded_statements.h"
#include "core/games/bounded/theorems/rule_period.h"
#include "core/grundy/bound_forms.h"
#include "core/rules/idle_edits.h"

namespace grundyscope {
namespace {

void ruleOutPeriod(Theorems& theorems, std::string reason)
{
    if (!theorems.period) theorems.period = {{std::nullopt, std::move(reason)}};
    theorems.repeatsEnd = false; // Else g would end by counting up.
}

void addFractalVerdict(Theorems& theorems, FractalVerdict verdict)
{
    const std::string levine = "As max never falls, the repeats copy g in order (Levine). ";
    theorems.newValuesEnd = verdict == FractalVerdict::FewValues;
    theorems.repeatsEnd = verdict == FractalVerdict::FewRepeats;
    if (verdict == FractalVerdict::FewValues) {
        theorems.fractal = {{verdict, levine + "No value exceeds max, which is bounded."}};
    } else if (verdict == FractalVerdict::FewRepeats) {
        theorems.fractal = {{verdict, "A value returns only once its heap is out of reach. As n - max is bounded, all "
                                      "but a few heaps stay in reach."}};
    } else {
        theorems.fractal = {
            {verdict, levine + "Both max and n - max are unbounded, so neither new values nor repeats end."}};
        ruleOutPeriod(
            theorems,
            "In a period either the new values end or, with a saltus, the repeats do. In a fractal neither do.");
    }
}

void addMinimumNimGrowth(Theorems& theorems, const Rule& rule, const Progress& progress)
{
    if (!climbsEverMoreSlowly(rule, progress)) return;
    theorems.newValuesEnd = false;
    ruleOutPeriod(theorems, "As n - min is unbounded, so is g, and a period would need a saltus. But each step up "
                            "takes at least min heaps, and min grows without end.");
}

void addLosingRuns(Theorems& theorems, const Rule& rule, const Progress& progress)
{
    const std::optional<LosingRuns> runs = losingRunsOf(rule, progress);
    if (!runs) return;
    theorems.growth = growthOfLosingHeaps(*runs);
    ruleOutPeriod(theorems, "The losing heaps never end, and the gaps between their runs grow without bound.");
}

void addPeriod(Theorems& theorems, const Rule& rule, Heap terms, const Progress& progress)
{
    const std::optional<RulePeriod> proved = provePeriodOf(rule, terms, progress);
    if (!proved) return;

    theorems.periodClosedForm = proved->closedForm;
    theorems.addPeriod(proved->period, proved->valueOf,
                       proved->closedForm.empty()
                           ? "The bounds repeat, and a value depends only on the last few. One such run recurs in "
                             "step with the bounds, so all that follows does."
                           : "By induction on n: if the smaller heaps have these values, then those in reach of n "
                             "hold every value below this one, and not this one.",
                       progress);
}

} // namespace

Theorems quickTheoremsOf(const Rule& rule)
{
    Theorems theorems;
    if (maxIsBounded(rule)) theorems.boundValues();

    // A line is quick to work out at every edit, as other formulas may not be.
    const std::optional<LinearRule> line = linearRuleOf(rule.withEdits({}));
    if (!line || !withoutIdleEdits(rule).edits().empty()) return theorems;
    theorems.newValuesEnd = false;

    const bool isMaximumNim = line->bound == Bound::Max;
    theorems.scale = {
        {line->scale, (isMaximumNim ? "A value returns at the first heap that cannot reach it. With max of slope "
                                    : "A heap is worth 1 more than the largest that it can reach. With min of slope ") +
                          line->slopeLabel + ", the ratio of the two heaps tends to this factor."}};
    if (Recurrences recurrences = recurrencesOf(*line); !recurrences.empty())
        theorems.recurrences = {{std::move(recurrences),
                                 isMaximumNim
                                     ? "Where max rises, g(n) = max(n). Elsewhere it is the value that has just left "
                                       "reach, g(n - max(n) - 1) (Levine)."
                                     : "A move can leave any heap from 0 to n - min(n), and g never falls. So g(n) is "
                                       "g(n - min(n)) + 1."}};
    ruleOutPeriod(theorems, isMaximumNim ? "The losing heaps never end, and the gaps between them grow without bound."
                                         : "The staircase climbs for ever, by steps that grow without bound.");

    theorems.rays = raysOf(*line);
    if (isMaximumNim) {
        theorems.growth = growthOfLosingHeaps(*line);
        theorems.statements.push_back(raysStatement(*line, theorems.rays));
    } else if (line->exact) {
        theorems.statements.push_back(stepsStatement(*line));
    }
    return theorems;
}

Theorems theoremsOf(const Rule& edited, const SeriesPointer& g, const Progress& progress)
{
    const Heap lastHeap = g->size() - 1;
    const Rule rule = withoutIdleEdits(edited, progress.quiet());
    Theorems theorems = quickTheoremsOf(rule);
    const Classification kind = classifyRule(rule, lastHeap, progress);

    if (kind.provedVerdict) addFractalVerdict(theorems, *kind.provedVerdict);
    if (!theorems.period) addMinimumNimGrowth(theorems, rule, progress.quiet());
    if (!theorems.period) addLosingRuns(theorems, rule, progress.quiet());
    if (!theorems.period) addPeriod(theorems, rule, g->size(), progress.quiet());

    theorems.ruleClass = nameOf(kind.ruleClass);
    theorems.ruleClassCertainty = kind.certainty;
    if (const auto edits = findRepeatingEdits(edited.edits()); edits && !rule.edits().empty())
        theorems.statements.push_back(editsStatement(*edits));
    if (isMaximumNimOfSquareRoot(rule)) theorems.statements.push_back(squareRootStatement());
    theorems.statements.push_back(ruleClassStatement(kind, lastHeap));
    if (kind.hasPartner) theorems.statements.push_back(partnerStatement(kind, lastHeap));
    if (const auto step = josephusStep(rule)) theorems.statements.push_back(josephusStatement(*step));
    return theorems;
}

} // namespace grundyscope
