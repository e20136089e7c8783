#include "core/analysis/findings/pattern_statements.h"

#include "core/base/whole_number.h"
#include "core/sequence/patterns/number_list.h"
#include "core/sequence/patterns/statement_parts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace grundyscope {
namespace {

using Topic = Statement::Topic;

Statement failedPeelStatement(const Findings& findings)
{
    const SelfSimilarity& test = findings.furtherPeel;
    const Heap heap = *test.firstFailure;
    Statement statement = claim(Topic::Peel, "Changed by a peel", findings.fractalCertainty, findings.lastHeap);
    statement.text =
        fmt::format("Delete the first occurrence of each value, and what is left differs from g: "
                    "its term {2} is {1} (from heap {0}), but g({2}) = {3}.",
                    withCommas(heap), withCommas(test.found), withCommas(test.repeats), withCommas(test.expected));
    if (heap > findings.lastHeap) statement.text += " Raise N to see it.";
    statement.reason = fmt::format("One difference settles it, and the heaps up to {} show one.", withCommas(heap));
    statement.heap = heap;
    statement.demonstration = markingRange("first failure", {heap, heap});
    statement.demonstration->how = Demonstration::Peel{};
    return statement;
}

std::string scaleText(const FractalScale& scale)
{
    const std::string stretch = timesFactor(scale);
    if (scale.values == FractalScale::Values::Stretched)
        return fmt::format("Stretch both n and g {}, and the picture lies on itself.", stretch);
    if (scale.values == FractalScale::Values::Raised)
        return fmt::format("Stretch n {} and add {} to g, and the picture lies on itself.", stretch, scale.raise);
    if (scale.dropsTopRay)
        return fmt::format("Stretch n {}, and each ray lands on the next: the same picture, without its top ray.",
                           stretch);
    return fmt::format("Stretch n {} and leave g as it is, and the picture lies on itself.", stretch);
}

/// What is known of a period that is neither found nor ruled out. Empty if nothing is.
std::string prospectOfPeriod(const Findings& findings)
{
    const Theorems& theorems = findings.theorems;
    std::vector<std::string> sentences;
    if (findings.hasFalsePeriod)
        sentences.push_back(fmt::format("The heaps up to {} seem to have one, but {}.", withCommas(findings.lastHeap),
                                        findings.periodBreaksAt
                                            ? "it breaks at heap " + withCommas(*findings.periodBreaksAt)
                                            : "the rule shows that it cannot last"));
    if (theorems.periodSoughtTo)
        sentences.push_back(
            fmt::format("The heaps up to {} prove none. More heaps may.", withCommas(*theorems.periodSoughtTo)));
    if (theorems.fractal && !theorems.period)
        sentences.emplace_back(theorems.repeatsEnd == true
                                   ? "In the end g does have one: once every value is new, it counts up."
                                   : "In the end g does have one: once max has stopped growing, it repeats.");
    return fmt::format("{}", fmt::join(sentences, " "));
}

Statement noPeriodStatement(const Findings& findings)
{
    if (const std::string prospect = prospectOfPeriod(findings); !prospect.empty())
        return {Topic::Period, "No period so far", prospect};
    if (!findings.theorems.period)
        return {Topic::Period, "No period found",
                fmt::format("None shows four times in the last three quarters of the heaps up to {}.",
                            withCommas(findings.lastHeap))};

    Statement statement = claim(Topic::Period, "No period", Certainty::Proved, findings.lastHeap);
    statement.text = "The values never settle into a period, with or without a saltus, even where they seem to.";
    statement.reason = findings.theorems.period->reason;
    return statement;
}

std::string periodText(const Findings& findings)
{
    const Period& period = *findings.period;
    const std::string& closedForm = findings.theorems.periodClosedForm;
    std::string text = closedForm.empty() ? fmt::format("{} = {} for n ≥ {}.", shiftedTerm("g", 'n', period.length, 0),
                                                        shiftedTerm("g", 'n', 0, period.saltus), period.start)
                                          : fmt::format("g(n) = {}.", closedForm);
    if (period.saltus != 0) text += " The saltus is what g gains with each period.";
    if (period.certainty == Certainty::Observed) return text + " It may break further on.";
    return period.start + period.length > findings.lastHeap ? text + " Raise N to see it." : text;
}

} // namespace

Statement peelStatement(const Findings& findings)
{
    if (findings.fractal == FractalVerdict::None) return failedPeelStatement(findings);

    Statement statement = claim(Topic::Peel, "A fractal sequence", findings.fractalCertainty, findings.testedTo);
    statement.demonstration = markingFirstOccurrences();
    if (findings.theorems.fractal) statement.reason = findings.theorems.fractal->reason;
    if (findings.fractal == FractalVerdict::FewRepeats) {
        statement.title = "Nothing to peel down to";
        statement.text = "From some heap on every value is new, so deleting the first occurrence of each leaves only "
                         "finitely many terms.";
        return statement;
    }

    statement.demonstration->how = Demonstration::Peel{};
    statement.text = "Delete the first occurrence of each value, and the same sequence is left";
    if (findings.fractal == FractalVerdict::FewValues) {
        statement.title = "Unchanged by a peel, but no fractal";
        statement.text += "; but new values stop coming.";
        return statement;
    }
    statement.text += ". New values keep coming, and so do repeats.";
    if (!findings.furtherPeel.isInOrder) {
        statement.title = "A fractal sequence, but for the order of its values";
        statement.text +=
            " The values do not first appear in the order 0, 1, 2, …, which the usual definition asks for.";
    }
    const Heap repeats = findings.selfSimilarity.repeats;
    if (repeats < 2 || findings.lastHeap + 1 - repeats < 3) statement.text += " Raise N to see it.";
    return statement;
}

Statement scaleStatement(const Findings& findings)
{
    const FractalScale& scale = *findings.scale;
    Statement statement = claim(Topic::Scale, "Repeats at " + timesFactor(scale), scale.certainty,
                                scale.comparedTo > 0 ? scale.comparedTo : findings.testedTo);
    statement.text = scaleText(scale);
    if (findings.theorems.scale) {
        statement.text += " That holds in the limit of large heaps.";
        statement.reason = findings.theorems.scale->reason;
    } else if (scale.comparedTo > 0) {
        statement.text += " Found by comparing pictures of large heaps, so the factor is only measured, and single "
                          "values may differ.";
    } else {
        statement.text += " Read from the recurrences.";
    }

    const Heap lastOfCopy = static_cast<Heap>(static_cast<double>(findings.lastHeap) / scale.factor);
    statement.demonstration = markingRange("the smaller copy", {0, lastOfCopy});
    statement.demonstration->how = Demonstration::Copies{scale};
    return statement;
}

Statement periodStatement(const Findings& findings)
{
    if (!findings.period)
        return findings.theorems.periodSoughtTo || findings.hasFalsePeriod ? noPeriodStatement(findings)
                                                                           : asMinor(noPeriodStatement(findings));

    const auto [length, start, saltus, certainty] = *findings.period;
    std::string title = "Period " + withCommas(length);
    if (saltus != 0) title += ", saltus " + withCommas(saltus);
    if (start != 0) title += " from heap " + withCommas(start);

    Statement statement = claim(Topic::Period, title, certainty, findings.testedTo);
    statement.text = periodText(findings);
    statement.conditions = {fmt::format("{} = {}{}", shiftedTerm("g", 'n', length, 0), shiftedTerm("g", 'n', 0, saltus),
                                        start == 0 ? "" : fmt::format(" for n ≥ {}", start))};
    if (const std::string& closedForm = findings.theorems.periodClosedForm; !closedForm.empty())
        statement.conditions.insert(statement.conditions.begin(), "g(n) = " + closedForm);
    if (findings.theorems.period) statement.reason = findings.theorems.period->reason;
    statement.demonstration = markingRange("the first period", {start, start + length - 1});
    statement.demonstration->how = Demonstration::Fold{*findings.period};
    return statement;
}

Statement recurrenceStatement(const Findings& findings)
{
    const Recurrences& recurrences = findings.recurrences;
    if (recurrences.empty())
        return asMinor(
            {Topic::Recurrences, "No recurrence found",
             fmt::format("None of the form g(kn+r) = an+b or c·g(jn+s) + d shows in these terms and lasts, for k up "
                         "to {}.",
                         largestRecurrenceBase)});

    const std::vector<std::string> lines = recurrences.lines();
    Statement statement =
        claim(Topic::Recurrences, fmt::format("{}", fmt::join(lines, "\n")), recurrences.certainty, findings.testedTo);
    statement.conditions = lines;
    if (recurrences.inOneLine && !recurrences.inOneLine->condition.empty())
        statement.conditions.back() = recurrences.inOneLine->condition;
    if (recurrences.certainty == Certainty::Observed) {
        statement.text = "Guessed from a few terms, then tested on all.";
    } else {
        statement.text = findings.period ? "From the period." : "Each value is new, or comes from one smaller heap.";
        statement.reason = findings.theorems.recurrences->reason;
    }

    if (recurrences.inOneLine)
        statement.demonstration = markingFirstOccurrences();
    else
        statement.demonstration = markingWhere(
            lines.front(), [first = recurrences.byClass.front()](Heap heap, Term) { return first.covers(heap); });
    if (recurrences.inOneLine || std::ranges::any_of(recurrences.byClass, &Recurrence::factor))
        statement.demonstration->how = Demonstration::Arcs{recurrences};
    statement.isMinor = findings.period.has_value();
    return statement;
}

Statement losingHeapsStatement(const Findings& findings)
{
    constexpr std::size_t mostShown = 12;
    const LosingHeaps& losing = findings.losingHeaps;
    const std::span shown(losing.first.data(), std::min(mostShown, losing.first.size()));
    const std::string lastHeap = withCommas(findings.lastHeap);
    const std::optional<LosingGrowth>& growth = findings.theorems.growth;

    Statement statement = claim(Topic::LosingHeaps, "Losing heaps", Certainty::Proved, findings.lastHeap);
    statement.text = fmt::format(
        "{}{}. The player to move loses from {}.", numberList(shown),
        losing.count > std::ssize(shown) ? fmt::format(", … ({} up to {})", withCommas(losing.count), lastHeap) : "",
        losing.count == 1 ? "it" : "these");
    if (losing.count == 0) statement.text = fmt::format("None up to {}: the player to move always wins.", lastHeap);
    statement.demonstration = markingLosingHeaps();
    if (growth) {
        statement.text += " " + growth->text;
        statement.reason = growth->reason;
        statement.conditions = growth->conditions;
    } else {
        statement.scope = "proved up to " + lastHeap;
        statement.reason = "Each value was computed exactly. From value 0 no move reaches 0 again, and from any other "
                           "value some move does";
        statement.reason += findings.theorems.hasStatementOn(Topic::Variant) ? ", if the heap has a move." : ".";
    }
    return statement;
}

std::optional<Statement> lateValueStatement(const Findings& findings)
{
    // Late is a leap from one first occurrence to the next that is far beyond any leap before it.
    constexpr double leastLeap = 20, beyondEarlierLeaps = 5;
    constexpr Heap earliest = 100;
    const std::vector<FirstOccurrence>& firsts = findings.firstOccurrences;
    double widestLeap = 1;
    for (std::size_t at = 2; at < firsts.size(); ++at) {
        const double leap = static_cast<double>(firsts[at].heap) / static_cast<double>(firsts[at - 1].heap);
        const bool isLate =
            at > 2 && firsts[at].heap >= earliest && leap >= std::max(leastLeap, beyondEarlierLeaps * widestLeap);
        widestLeap = std::max(widestLeap, leap);
        if (!isLate) continue;

        Statement statement = claim(Topic::LateValue, fmt::format("The value {} comes late", firsts[at].value),
                                    Certainty::Proved, findings.lastHeap);
        statement.text = fmt::format("After heap {} no new value comes until {} at heap {}.",
                                     withCommas(firsts[at - 1].heap), firsts[at].value, withCommas(firsts[at].heap));
        if (at + 1 < firsts.size())
            statement.text +=
                fmt::format(" Then {} first comes at {}.", firsts[at + 1].value, withCommas(firsts[at + 1].heap));
        statement.reason = "Every heap up to there was computed exactly.";
        statement.heap = firsts[at].heap;
        statement.demonstration = markingFirstOccurrences();
        return statement;
    }
    return std::nullopt;
}

} // namespace grundyscope
