#include "core/games/bounded/theorems/bounded_statements.h"

#include "core/base/whole_number.h"
#include "core/formula/forms/line.h"
#include "core/sequence/patterns/statement_parts.h"

#include <fmt/format.h>

namespace grundyscope {
namespace {

/// "α = 1/φ and β ≈ 0.523599".
std::string valuesOfAlphaAndBeta(const LinearRule& rule)
{
    const auto isOrIsAbout = [](const std::string& label) {
        constexpr std::string_view about = "≈";
        return label.starts_with(about) ? "≈ " + label.substr(about.size()) : "= " + label;
    };
    return fmt::format("α {} and β {}", isOrIsAbout(rule.slopeLabel), isOrIsAbout(rule.offsetLabel));
}

/// The line in the user's own numbers if it has fractions for them, else in α and β.
std::string lineOfRays(const LinearRule& rule)
{
    if (!rule.exact) return fmt::format("(1 - α)^j · (αn + β)), where {}", valuesOfAlphaAndBeta(rule));
    const auto [slope, offset, divisor] = *rule.exact;
    const std::string sum = describe({slope, offset, 1}, 'n');
    return fmt::format("({}/{})^j · {}/{})", divisor - slope, divisor, offset == 0 ? sum : "(" + sum + ")", divisor);
}

/// The line, but never less than `least`, which only a negative offset would be.
std::string atLeast(const std::string& least, const Shape::Linear& line, char variable, bool mayBeLess)
{
    return mayBeLess ? fmt::format("max({}, {})", least, describe(line, variable)) : describe(line, variable);
}

std::string nextHeapText(const LinearRule& rule)
{
    const Shape::Linear next = nextHeapOf(rule);
    return atLeast("x+1", next, 'x', next.offset < next.divisor);
}

} // namespace

Statement editsStatement(const RepeatingEdits& edits)
{
    Statement statement{Statement::Topic::Edits, "The edits look periodic"};
    statement.text =
        fmt::format("The edited {} cells {} to {} repeat with period {}. \"Repeat as period\" "
                    "continues them over all heaps.",
                    fieldOf(edits.bound), withCommas(edits.cells.first), withCommas(edits.cells.last), edits.length);
    statement.demonstration = markingRange("edited cells", edits.cells);
    return statement;
}

Statement ruleClassStatement(const Classification& kind, Heap lastHeap)
{
    Statement statement = asMinor(claim(Statement::Topic::Rule, {}, kind.certainty, lastHeap));
    statement.demonstration = markingFirstOccurrences();
    switch (kind.ruleClass) {
    case RuleClass::Regular:
        statement.title = "Regular Maximum Nim";
        statement.text = "Regular means that min is 1 and max steps by 0 or 1. By Levine's theorem g(n) = max(n) "
                         "where max rises, and g(n - max(n) - 1) elsewhere.";
        break;
    case RuleClass::Increasing:
        statement.title = "Increasing Maximum Nim";
        statement.text = "Here min is 1 and max never falls. By Levine's theorem g is self-similar, and is also "
                         "that of the regular rule whose max climbs after this one by steps of at most 1.";
        break;
    case RuleClass::Minimum:
        statement.title = "Minimum Nim";
        statement.text = "Here max is n, so g(n) is 1 more than the largest of g(0) to g(n - min(n)), or 0 with "
                         "no move.";
        break;
    case RuleClass::General:
        statement.title = "A general rule";
        statement.text = kind.firstFall ? fmt::format("At heap {} max falls, so", withCommas(*kind.firstFall))
                                        : "Neither is min always 1 nor max always n, so";
        statement.text += " the theorems on increasing Maximum Nim and on Minimum Nim do not apply.";
        if (kind.farBreak)
            statement.text = fmt::format("The theorems on increasing Maximum Nim and on Minimum Nim do not apply: by "
                                         "heap {} the bounds have broken the hypotheses of both.",
                                         withCommas(*kind.farBreak));
        statement.heap = kind.firstFall;
        statement.demonstration.reset();
        break;
    }
    if (kind.certainty == Certainty::Proved)
        statement.reason = kind.ruleClass == RuleClass::General
                               ? "The bounds at some heaps break the hypotheses, and other heaps cannot mend that."
                               : "The bounds of the first heaps were tested, and the form of the formulas shows that "
                                 "they go on so.";
    return statement;
}

Statement partnerStatement(const Classification& kind, Heap lastHeap)
{
    const bool isMinimum = kind.ruleClass == RuleClass::Minimum;
    Statement statement =
        asMinor(claim(Statement::Topic::Partner, isMinimum ? "Partner: Maximum Nim" : "Partner: Minimum Nim",
                      Certainty::Proved, lastHeap));
    if (isMinimum || kind.certainty == Certainty::Observed) statement.scope = "proved up to " + withCommas(lastHeap);
    statement.text = isMinimum ? "Allow just the takes below min instead. Then g(n) here counts the losing heaps "
                                 "among 1 to n there."
                               : "Allow just the takes above max instead. The value of n there counts the losing "
                                 "heaps among 1 to n here.";
    statement.text += " No two heaps have the same pair of values.";
    if (!isMinimum) statement.demonstration = markingLosingHeaps();
    statement.reason = "Minimum Nim steps up just where Maximum Nim can no longer reach its last losing heap (Levine).";
    return statement;
}

Statement josephusStatement(Heap step)
{
    Statement statement = asMinor(claim(Statement::Topic::Josephus, "The Josephus problem", Certainty::Proved, 0));
    statement.text = fmt::format("Count round a circle of M people, and remove one at each count of {0}. Person m "
                                 "is the i-th to leave exactly when g({0}M - m) = M - i (Takahashi, Manabe and "
                                 "Miyadera).",
                                 step);
    statement.reason = fmt::format("Number the counts backward from the last. A count at n removes a person if {0} "
                                   "divides n; else that person is next counted at n - floor(n/{0}) - 1. This is the "
                                   "recurrence of g.",
                                   step);
    return statement;
}

Statement raysStatement(const LinearRule& rule, std::span<const Ray> rays)
{
    const std::string title = fmt::format("Rays of slope {}, {}, {}, …", rays[0].label, rays[1].label, rays[2].label);
    Statement statement = asMinor(claim(Statement::Topic::Rays, title, Certainty::Proved, 0));
    statement.text = "The heaps of generation j, which have j earlier heaps with their value, lie along ray j.";
    if (const auto least = rule.leastValueOnRays)
        statement.text +=
            fmt::format(" There g(n) = floor({}{}.", lineOfRays(rule),
                        *least == 0 ? "" : fmt::format(", for the values from {} on", withCommas(*least)));
    if (const auto least = rule.leastValueOnRays; least && rule.exact) {
        std::string line = lineOfRays(rule);
        line.replace(line.find("j ·"), std::string_view("j ·").size(), "generation(n) *");
        statement.conditions = {
            fmt::format("g(n) = floor({}{}", line, *least == 0 ? "" : fmt::format(" for g(n) ≥ {}", *least))};
    }
    statement.reason = fmt::format("A new value equals max: the top ray. Each return stretches its heap {}, and all "
                                   "the rounding adds up to less than 1.",
                                   timesFactor(rule.scale));
    statement.demonstration = markingFirstOccurrences();
    return statement;
}

Statement squareRootStatement()
{
    Statement statement = claim(Statement::Topic::ClosedForm, "A closed form", Certainty::Proved, 0);
    statement.text = "Let m = floor(√n) and x = 2m + 1 - ((n - m²) mod (m + 1)). Halve x until it is odd. Then "
                     "g(n) = (x - 1)/2.";
    const std::string x = "(2isqrt(n) + 1 - (n - isqrt(n)^2) % (isqrt(n) + 1))";
    statement.conditions = {fmt::format("g(n) = ({0}/lowbit{0} - 1)/2", x)};
    statement.reason = "Between squares g has period m + 1, and each square brings one new value. Induction on m then "
                       "gives the order of the values.";
    return statement;
}

Statement stepsStatement(const LinearRule& rule)
{
    Statement statement = claim(Statement::Topic::ClosedForm, "The steps of the staircase", Certainty::Proved, 0);
    statement.text = fmt::format("The value 0 starts at heap 0. If one value starts at heap x, the next starts at {}.",
                                 nextHeapText(rule));
    const Shape::Linear next = nextHeapOf(rule);
    statement.conditions = {
        fmt::format("g({}) = g(n) + 1 for generation(n) = 0", atLeast("n+1", next, 'n', next.offset < next.divisor))};
    statement.reason = "A move can leave any heap from 0 to n - min(n). So g steps up at the first n for which that "
                       "reaches x.";
    statement.demonstration = markingFirstOccurrences();
    return statement;
}

LosingGrowth growthOfLosingHeaps(const LinearRule& rule)
{
    const std::string next = rule.exact ? fmt::format("After x the next is {}, so in", nextHeapText(rule))
                             : rule.leastValueOnRays
                                 ? fmt::format("After x the next is {}floor((x + β)/(1 - α)){} + 1, where {}. In",
                                               *rule.leastValueOnRays == 0 ? "" : "max(x, ",
                                               *rule.leastValueOnRays == 0 ? "" : ")", valuesOfAlphaAndBeta(rule))
                                 : "In";
    std::vector<std::string> conditions;
    if (rule.exact) {
        const Shape::Linear line = nextHeapOf(rule);
        std::string map = describe(line, '#');
        map.replace(map.find('#'), 1, line.slope == 1 ? "zeros(n)" : "*zeros(n)");
        conditions = {"zeros(n+1) = " + (line.offset < line.divisor ? "max(zeros(n) + 1, " + map + ")" : map)};
    }
    return {rule.scale.factor, rule.scale.label,
            fmt::format("{} the limit they grow {}.", next, timesFactor(rule.scale)),
            "A heap wins as long as a move can reach the last losing heap x. So the next to lose is the least n with "
            "n - max(n) > x.",
            conditions};
}

LosingGrowth growthOfLosingHeaps(const LosingRuns& runs)
{
    return {runs.growth.factor, runs.growth.label,
            fmt::format("From heap {} on they come in runs. One that starts at s ends at e = {}, and the next starts "
                        "at {}, so in the limit runs grow {}.",
                        withCommas(runs.from), atLeast("s", runs.end, 's', heightAt(runs.end, runs.from) < runs.from),
                        describe(runs.next, 'e'), timesFactor(runs.growth)),
            "Heaps lose until the least take reaches s, then win until even the largest take falls short of e."};
}

} // namespace grundyscope
