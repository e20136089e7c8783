#include "core/games/bounded/theorems/bounded_theorems.h"

#include "core/base/whole_number.h"
#include "core/formula/forms/line.h"
#include "core/games/bounded/theorems/linear_rules.h"
#include "core/games/bounded/theorems/rule_class.h"
#include "core/games/bounded/theorems/rule_period.h"
#include "core/games/theory.h"
#include "core/grundy/bound_forms.h"
#include "core/rules/idle_edits.h"
#include "core/rules/repeating_edits.h"

namespace grundyscope {
namespace {

/// "α = 1/φ and β ≈ 0.523599".
Sentence valuesOfAlphaAndBeta(const LinearRule& rule)
{
    const auto isOrIsAbout = [](const std::string& label) {
        constexpr std::string_view about = "≈";
        return mathOf(label.starts_with(about) ? " ≈ " + label.substr(about.size()) : " = " + label);
    };
    return say("$α{}$ and $β{}$", isOrIsAbout(rule.slopeLabel), isOrIsAbout(rule.offsetLabel));
}

/// The line, but never less than `least`, which only a negative offset would be.
Sentence atLeast(std::string_view least, const Shape::Linear& line, std::string_view variable, bool mayBeLess)
{
    return mayBeLess ? say("$max({}, {})$", mathOf(least), lineOf(line, variable)) : lineOf(line, variable);
}

/// The map of nextHeapOf().
Sentence nextHeapAfter(const std::string& variable, const LinearRule& rule)
{
    const Shape::Linear next = nextHeapOf(rule);
    return atLeast(variable + "+1", next, variable, next.offset < next.divisor);
}

Statement editsStatement(const RepeatingEdits& edits)
{
    return {
        .topic = Statement::Topic::Edits,
        .title = "The edits look periodic",
        .text = say(
            "The edited {} cells {} to {} repeat with period {}. \"Repeat as period\" continues them over all heaps.",
            std::string(fieldOf(edits.bound)), withCommas(edits.cells.first), withCommas(edits.cells.last),
            edits.length),
        .demonstration = markingRange("edited cells", edits.cells)};
}

Statement ruleClassStatement(const Classification& kind, Heap lastHeap)
{
    Statement statement = asMinor(claim(Statement::Topic::Rule, "A general rule", kind.certainty, lastHeap));
    if (kind.ruleClass == RuleClass::General) {
        statement.text = kind.firstFall ? say("At heap {} max falls, so", withCommas(*kind.firstFall))
                                        : say("Neither is min always 1 nor max always $n$, so");
        statement.text += " the theorems on increasing Maximum Nim and on Minimum Nim do not apply.";
        if (kind.farBreak)
            statement.text = say("The theorems on increasing Maximum Nim and on Minimum Nim do not apply: by heap {} "
                                 "the bounds have broken the hypotheses of both.",
                                 withCommas(*kind.farBreak));
        statement.reason = "The bounds at some heaps break the hypotheses, and other heaps cannot mend that.";
        statement.heap = kind.firstFall;
        return statement;
    }

    if (kind.ruleClass == RuleClass::Regular) {
        statement.title = "Regular Maximum Nim";
        statement.text = say("Regular means that min is 1 and max steps by 0 or 1. By Levine's theorem $g(n) = max(n)$ "
                             "where max rises, and $g(n - max(n) - 1)$ elsewhere.");
    } else if (kind.ruleClass == RuleClass::Increasing) {
        statement.title = "Increasing Maximum Nim";
        statement.text = say("Here min is 1 and max never falls. By Levine's theorem $g$ is self-similar, and is also "
                             "that of the regular rule whose max climbs after this one by steps of at most 1.");
    } else {
        statement.title = "Minimum Nim";
        statement.text = say("Here max is $n$, so $g(n)$ is 1 more than the largest of $g(0)$ to $g(n - min(n))$, or 0 "
                             "with no move.");
    }
    if (kind.certainty == Certainty::Proved)
        statement.reason =
            "The bounds of the first heaps were tested, and the form of the formulas shows that they go on so.";
    statement.demonstration = markingFirstOccurrences();
    return statement;
}

Statement partnerStatement(const Classification& kind, Heap lastHeap)
{
    const bool isMinimum = kind.ruleClass == RuleClass::Minimum;
    Statement statement =
        provedClaim(Statement::Topic::Partner, isMinimum ? "Partner: Maximum Nim" : "Partner: Minimum Nim",
                    say(isMinimum ? "Allow just the takes below min instead. Then $g(n)$ here counts the losing heaps "
                                    "among 1 to $n$ there."
                                  : "Allow just the takes above max instead. The value of $n$ there counts the losing "
                                    "heaps among 1 to $n$ here."),
                    "Minimum Nim steps up just where Maximum Nim can no longer reach its last losing heap (Levine).");
    statement.text += " No two heaps have the same pair of values.";
    if (isMinimum || kind.certainty == Certainty::Observed) statement.scope = "proved up to " + withCommas(lastHeap);
    if (!isMinimum) statement.demonstration = markingLosingHeaps();
    return asMinor(statement);
}

Statement josephusStatement(Heap step)
{
    return asMinor(provedClaim(
        Statement::Topic::Josephus, "The Josephus problem",
        say("Count round a circle of $M$ people, and remove one at each count of {0}. Person $m$ is the $i$-th to "
            "leave exactly when $g({0}M - m) = M - i$ (Takahashi, Manabe and Miyadera).",
            step),
        say("Number the counts backward from the last. A count at $n$ removes a person if {0} divides $n$; else that "
            "person is next counted at $n - floor(n/{0}) - 1$. This is the recurrence of $g$.",
            step)));
}

Statement raysStatement(const LinearRule& rule, std::span<const Ray> rays)
{
    Statement statement = asMinor(provedClaim(
        Statement::Topic::Rays,
        say("Rays of slope {}, {}, {}, …", mathOf(rays[0].label), mathOf(rays[1].label), mathOf(rays[2].label)),
        say("The heaps of generation $j$, which have $j$ earlier heaps with their value, lie along ray $j$."),
        say("A new value equals max: the top ray. Each return stretches its heap {}, and all the rounding adds up to "
            "less than 1.",
            describe(rule.scale)),
        markingFirstOccurrences()));
    const std::optional<Nimber> least = rule.leastValueOnRays;
    if (!least) return statement;

    // In the user's own numbers if it has fractions for them.
    if (rule.exact) {
        const Heap divisor = rule.exact->divisor;
        const Sentence ratio = say("$({}/{})$", divisor - rule.exact->slope, divisor);
        const Sentence line = say("${}/{}$", numeratorOf(*rule.exact), divisor);
        statement.text += say(" There $g(n) = floor({}^j · {})$", ratio, line);
        statement.conditions = {
            say("g(n) = floor({}^generation(n) * {}){}", ratio, line, domainFrom(*least, "g(n)")).plain()};
    } else {
        statement.text += say(" There $g(n) = floor((1 - α)^j · (αn + β))$, where {}", valuesOfAlphaAndBeta(rule));
    }
    statement.text += *least == 0 ? "." : say(", for the values from {} on.", withCommas(*least));
    return statement;
}

Statement squareRootStatement()
{
    Statement statement = provedClaim(Statement::Topic::ClosedForm, "A closed form",
                                      say("Let $m = floor(√n)$ and $x = 2m + 1 - ((n - m²) mod (m + 1))$. Halve $x$ "
                                          "until it is odd. Then $g(n) = (x - 1)/2$."),
                                      say("Between squares $g$ has period $m + 1$, and each square brings one new "
                                          "value. Induction on $m$ then gives the order of the values."));
    const std::string x = "(2isqrt(n) + 1 - (n - isqrt(n)^2) % (isqrt(n) + 1))";
    statement.conditions = {"g(n) = (" + x + "/lowbit" + x + " - 1)/2"};
    return statement;
}

/// For Minimum Nim. Requires rule.exact.
Statement stepsStatement(const LinearRule& rule)
{
    Statement statement =
        provedClaim(Statement::Topic::ClosedForm, "The steps of the staircase",
                    say("The value 0 starts at heap 0. If one value starts at heap $x$, the next starts at {}.",
                        nextHeapAfter("x", rule)),
                    say("A move can leave any heap from 0 to $n - min(n)$. So $g$ steps up at the first $n$ for which "
                        "that reaches $x$."),
                    markingFirstOccurrences());
    statement.conditions = {say("g({}) = g(n) + 1 for generation(n) = 0", nextHeapAfter("n", rule)).plain()};
    return statement;
}

/// For Maximum Nim.
LosingGrowth growthOfLosingHeaps(const LinearRule& rule)
{
    LosingGrowth growth{rule.scale.factor, rule.scale.label, "In",
                        say("A heap wins as long as a move can reach the last losing heap $x$. So the next to lose is "
                            "the least $n$ with $n - max(n) > x$.")};
    if (rule.exact) {
        growth.text = say("After $x$ the next is {}, so in", nextHeapAfter("x", rule));
        const Shape::Linear next = nextHeapOf(rule);
        const Sentence map =
            atLeast("zeros(n) + 1", next, next.slope == 1 ? "zeros(n)" : "*zeros(n)", next.offset < next.divisor);
        growth.conditions = {"zeros(n+1) = " + map.plain()};
    } else if (rule.leastValueOnRays) {
        const Sentence reach =
            say(*rule.leastValueOnRays == 0 ? "{}" : "$max(x, {})$", mathOf("floor((x + β)/(1 - α))"));
        growth.text = say("After $x$ the next is ${} + 1$, where {}. In", reach, valuesOfAlphaAndBeta(rule));
    }
    growth.text += say(" the limit they grow {}.", describe(rule.scale));
    return growth;
}

LosingGrowth growthOfLosingHeaps(const LosingRuns& runs)
{
    return {
        runs.growth.factor, runs.growth.label,
        say("From heap {} on they come in runs. One that starts at $s$ ends at $e = {}$, and the next starts at {}, so "
            "in the limit runs grow {}.",
            withCommas(runs.from), atLeast("s", runs.end, "s", heightAt(runs.end, runs.from) < runs.from),
            lineOf(runs.next, "e"), describe(runs.growth)),
        say("Heaps lose until the least take reaches $s$, then win until even the largest take falls short of $e$.")};
}

void ruleOutPeriod(Theorems& theorems, Sentence reason)
{
    if (!theorems.period) theorems.period = {{std::nullopt, std::move(reason)}};
    theorems.repeatsEnd = false; // Else g would end by counting up.
}

void addFractalVerdict(Theorems& theorems, FractalVerdict verdict)
{
    const Sentence levine = say("As max never falls, the repeats copy $g$ in order (Levine). ");
    theorems.newValuesEnd = verdict == FractalVerdict::FewValues;
    theorems.repeatsEnd = verdict == FractalVerdict::FewRepeats;
    if (verdict == FractalVerdict::FewValues) {
        theorems.fractal = {{verdict, levine + "No value exceeds max, which is bounded."}};
    } else if (verdict == FractalVerdict::FewRepeats) {
        theorems.fractal = {
            {verdict, say("A value returns only once its heap is out of reach. As $n - max$ is bounded, all "
                          "but a few heaps stay in reach.")}};
    } else {
        theorems.fractal = {
            {verdict, levine + say("Both max and $n - max$ are unbounded, so neither new values nor repeats end.")}};
        ruleOutPeriod(
            theorems,
            "In a period either the new values end or, with a saltus, the repeats do. In a fractal neither do.");
    }
}

void addMinimumNimGrowth(Theorems& theorems, const Rule& rule, const Progress& progress)
{
    if (!climbsEverMoreSlowly(rule, progress)) return;
    theorems.newValuesEnd = false;
    ruleOutPeriod(theorems,
                  say("As $n - min$ is unbounded, so is $g$, and a period would need a saltus. But each step up "
                      "takes at least min heaps, and min grows without end."));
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
    const std::optional<RulePeriod> proved = rulePeriodOf(rule, terms, progress);
    if (!proved) return;

    theorems.periodClosedForm = proved->closedForm;
    theorems.addPeriod(proved->period, proved->valueOf,
                       proved->closedForm.empty()
                           ? reasonForRepeat(proved->certificate)
                           : "By induction: if the smaller heaps have these values, then those in reach of a heap hold "
                             "every value below its own, and not its own.",
                       progress);
}

} // namespace

Theorems quickTheoremsOf(const Rule& rule)
{
    Theorems theorems;
    if (maxIsBounded(rule)) theorems.boundValues();

    // A line is quick to work out at every edit, as other formulas may not be.
    const std::optional<LinearRule> line = linearRuleOf(rule.withEdits({}));
    if (!line || !hasOnlyIdleEdits(rule)) return theorems;
    theorems.newValuesEnd = false;

    const bool isMaximumNim = line->bound == Bound::Max;
    const Sentence cause = isMaximumNim ? "A value returns at the first heap that cannot reach it. With max"
                                        : "A heap is worth 1 more than the largest that it can reach. With min";
    theorems.scale = {{line->scale, say("{} of slope {}, the ratio of the two heaps tends to this factor.", cause,
                                        mathOf(line->slopeLabel))}};
    const char* whyItRecurs = isMaximumNim ? "Where max rises, $g(n) = max(n)$. Elsewhere it is the value that has "
                                             "just left reach, $g(n - max(n) - 1)$ (Levine)."
                                           : "A move can leave any heap from 0 to $n - min(n)$, and $g$ never falls. "
                                             "So $g(n)$ is $g(n - min(n)) + 1$.";
    if (Recurrences recurrences = recurrencesOf(*line); !recurrences.empty())
        theorems.recurrences = {{std::move(recurrences), say(whyItRecurs)}};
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
