#include "core/analysis/findings/statements.h"

#include "core/base/whole_number.h"
#include "core/sequence/patterns/number_list.h"

#include <array>
#include <utility>

namespace grundyscope {
namespace {

using Topic = Statement::Topic;

const char* const raiseToSee = " Raise $N$ to see it.";

Statement failedPeelStatement(const Findings& findings)
{
    const SelfSimilarity& test = findings.furtherPeel;
    const Heap heap = *test.firstFailure;
    Statement statement = claim(Topic::Peel, "Changed by a peel", findings.fractalCertainty, findings.lastHeap);
    statement.text = say("Delete the first occurrence of each value, and what is left differs from $g$: "
                         "its term {2} is {1} (from heap {0}), but $g({2}) = {3}$.",
                         withCommas(heap), withCommas(test.found), withCommas(test.repeats), withCommas(test.expected));
    if (heap > findings.lastHeap) statement.text += say(raiseToSee);
    statement.reason = say("One difference settles it, and the heaps up to {} show one.", withCommas(heap));
    statement.heap = heap;
    statement.demonstration = markingRange("first failure", {heap, heap});
    statement.demonstration->how = Demonstration::Peel{};
    return statement;
}

Sentence scaleText(const FractalScale& scale)
{
    const Sentence stretch = describe(scale);
    if (scale.values == FractalScale::Values::Stretched)
        return say("A fractal picture: stretch both $n$ and $g$ {}, and it lies on itself.", stretch);
    if (scale.values == FractalScale::Values::Raised)
        return say("Stretch $n$ {} and add {} to $g$, and the picture lies on itself.", stretch, scale.raise);
    if (scale.dropsTopRay)
        return say("Stretch $n$ {}, and each ray lands on the next: the same picture, without its top ray.", stretch);
    return say("Stretch $n$ {} and leave $g$ as it is, and the picture lies on itself.", stretch);
}

/// First what is known of a period that is neither found nor ruled out.
Statement noPeriodStatement(const Findings& findings)
{
    const Theorems& theorems = findings.theorems;
    const std::string lastHeap = withCommas(findings.lastHeap);
    std::vector<Sentence> prospects;
    if (findings.hasFalsePeriod)
        prospects.push_back(say("The heaps up to {} seem to have one, but {}.", lastHeap,
                                findings.periodBreaksAt ? "it breaks at heap " + withCommas(*findings.periodBreaksAt)
                                                        : "the rule shows that it cannot last"));
    if (theorems.periodSoughtTo)
        prospects.push_back(
            say("The heaps up to {} prove none. More heaps may.", withCommas(*theorems.periodSoughtTo)));
    if (theorems.fractal && !theorems.period)
        prospects.push_back(say("In the end $g$ does have one: once {}.", theorems.repeatsEnd == true
                                                                              ? "every value is new, it counts up"
                                                                              : "max has stopped growing, it repeats"));
    if (!prospects.empty())
        return {.topic = Topic::Period,
                .title = "No period so far",
                .text = joined(prospects, " "),
                .isMinor = !theorems.periodSoughtTo && !findings.hasFalsePeriod};

    if (!theorems.period)
        return asMinor({Topic::Period, "No period found",
                        say("None shows four times in the last three quarters of the heaps up to {}.", lastHeap)});
    return asMinor(
        provedClaim(Topic::Period, "No period",
                    "The values never settle into a period, with or without a saltus, even where they seem to.",
                    theorems.period->reason));
}

/// Requires a verdict other than TooFewTerms.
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
    if (repeats < 2 || findings.lastHeap + 1 - repeats < 3) statement.text += say(raiseToSee);
    return statement;
}

Statement scaleStatement(const Findings& findings)
{
    const FractalScale& scale = *findings.scale;
    Statement statement = claim(Topic::Scale, "Repeats at " + describe(scale), scale.certainty,
                                scale.comparedTo > 0 ? scale.comparedTo : findings.testedTo);
    statement.text = scaleText(scale);
    if (findings.theorems.scale) {
        statement.text += " That holds in the limit of large heaps.";
        statement.reason = findings.theorems.scale->reason;
    } else if (scale.comparedTo > 0) {
        statement.text += scale.comparedTo > 4 * findings.lastHeap
                              ? " Found by comparing pictures of heaps far beyond N"
                              : " Found by comparing pictures of large heaps";
        statement.text += ", so the factor is only measured, and single values may differ.";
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
    const auto [length, start, saltus, certainty] = *findings.period;
    std::string title = titleOf(*findings.period);
    if (start != 0) title += " from heap " + withCommas(start);

    Statement statement = claim(Topic::Period, title, certainty, findings.testedTo);
    const Sentence equation = say("$g(n+{}) = {}$", length, plusConstant(mathOf("g(n)"), saltus));
    statement.text = say("{} for $n ≥ {}$.", equation, start);
    statement.conditions = {(equation + domainFrom(start)).plain()};
    if (const std::string& closedForm = findings.theorems.periodClosedForm; !closedForm.empty()) {
        statement.text = say("$g(n) = {}$.", mathOf(closedForm));
        statement.conditions.insert(statement.conditions.begin(), "g(n) = " + closedForm);
    }
    if (saltus != 0) statement.text += say(" The saltus is what $g$ gains with each period.");
    if (certainty == Certainty::Observed) statement.text += " It may break further on.";
    if (certainty == Certainty::Proved && start + length > findings.lastHeap) statement.text += say(raiseToSee);
    if (findings.theorems.period) statement.reason = findings.theorems.period->reason;
    statement.demonstration = markingRange("the first period", {start, start + length - 1});
    statement.demonstration->how = Demonstration::Fold{*findings.period};
    return statement;
}

Statement recurrenceStatement(const Findings& findings)
{
    const Recurrences& recurrences = findings.recurrences;
    if (recurrences.empty())
        return asMinor({Topic::Recurrences, "No recurrence found",
                        say("None of the form $g(k~n+r) = a~n+b$ or $c·g(j~n+s) + d$ shows in these terms and lasts, "
                            "for $k$ up to {}.",
                            largestRecurrenceBase)});

    Statement statement =
        claim(Topic::Recurrences, joined(recurrences.sentences(), "\n"), recurrences.certainty, findings.testedTo);
    statement.conditions = recurrences.lines();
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
        statement.demonstration =
            markingWhere(statement.conditions.front(),
                         [first = recurrences.byClass.front()](Heap heap, Term) { return first.covers(heap); });
    if (recurrences.inOneLine || std::ranges::any_of(recurrences.byClass, &Recurrence::factor))
        statement.demonstration->how = Demonstration::Arcs{recurrences};
    statement.isMinor = findings.period.has_value();
    return statement;
}

/// Turns the list of the losing heaps up to N into a claim about all of them.
void addResidues(Statement& statement, const LosingResidues& residues, const Period& period)
{
    constexpr std::size_t mostShown = 12;
    const auto& [modulus, classes, from] = residues;
    const std::span shown(classes.data(), std::min(mostShown, classes.size()));
    const std::string where = from == 0 ? "" : " from " + withCommas(from) + " on";
    if (modulus == 1)
        statement.text += say(" {} heap{} loses, however large.", classes.empty() ? "No" : "Every", where);
    else if (classes.size() == 1)
        statement.text += say(" A heap $n${} loses exactly when $n mod {} = {}$.", where, modulus, classes.front());
    else
        statement.text +=
            say(" A heap $n${} loses exactly when $n mod {}$ is one of {}{}.", where, modulus, numberList(shown),
                classes.size() > mostShown ? ", … (" + withCommas(std::ssize(classes)) + " remainders)" : "");
    statement.reason = say("The values are proved to have period {} from heap {}, so one period shows all that lose.",
                           withCommas(period.length), withCommas(period.start));
    if (classes.size() > mostShown) return;

    const std::string remainder = "n % " + std::to_string(modulus) + " = ";
    const std::string claimed = modulus > 1
                                    ? "(g(n) = 0) = (" + remainder + numberList(classes, " or " + remainder) + ")"
                                : classes.empty() ? "g(n) > 0"
                                                  : "g(n) = 0";
    statement.conditions = {claimed + domainFrom(from).plain()};
}

Statement losingRecurrenceStatement(const Findings& findings)
{
    const auto& [recurrence, confirmed, testedTo, reason] = *findings.losingRecurrence;
    Statement statement = claim(Topic::LosingHeaps, "A recurrence for the losing heaps",
                                reason.empty() ? Certainty::Observed : Certainty::Proved, testedTo);
    statement.reason = reason;
    statement.conditions = {recurrence.condition()};
    std::string equation = statement.conditions.front().substr(0, statement.conditions.front().find(" for "));
    std::erase(equation, '*');
    statement.text = say("${}${}, where $zeros(n)$ is losing heap number $n$, counted from 0.", mathOf(equation),
                         domainFrom(recurrence.from));
    if (reason.empty())
        statement.text += say(" Guessed from {} of them, and right for the next {}.", recurrence.heapsFitted(),
                              withCommas(confirmed));
    statement.demonstration = markingLosingHeaps();
    statement.isMinor = findings.theorems.growth || findings.period;
    return statement;
}

Statement losingHeapsStatement(const Findings& findings)
{
    constexpr std::size_t mostShown = 12;
    const FoundHeaps& losing = findings.losingHeaps;
    const std::span shown(losing.first.data(), std::min(mostShown, losing.first.size()));
    const std::string lastHeap = withCommas(findings.lastHeap);
    const std::optional<LosingGrowth>& growth = findings.theorems.growth;

    Statement statement = claim(Topic::LosingHeaps, "Losing heaps", Certainty::Proved, findings.lastHeap);
    statement.text =
        say("{}{}. The player to move loses from {}.", numberList(shown),
            losing.count > std::ssize(shown) ? say(", … ({} up to {})", withCommas(losing.count), lastHeap) : "",
            losing.count == 1 ? "it" : "these");
    if (losing.count == 0) statement.text = say("None up to {}: the player to move always wins.", lastHeap);
    statement.demonstration = markingLosingHeaps();
    if (growth) {
        statement.text += " " + growth->text;
        statement.reason = growth->reason;
        statement.conditions = growth->conditions;
    } else if (findings.losingResidues) {
        addResidues(statement, *findings.losingResidues, *findings.period);
    } else {
        statement.scope = "proved up to " + lastHeap;
        statement.reason = "Each value was computed exactly. From value 0 no move reaches 0 again, and from any other "
                           "value some move does";
        statement.reason += findings.theorems.hasStatementOn(Topic::Variant) ? ", if the heap has a move." : ".";
    }
    return statement;
}

/// None unless some value first comes far later than those before it would suggest.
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

        Statement statement =
            provedClaim(Topic::LateValue, say("The value {} comes late", firsts[at].value),
                        say("After heap {} no new value comes until {} at heap {}.", withCommas(firsts[at - 1].heap),
                            firsts[at].value, withCommas(firsts[at].heap)),
                        "Every heap up to there was computed exactly.", markingFirstOccurrences());
        if (at + 1 < firsts.size())
            statement.text += say(" Then {} first comes at {}.", firsts[at + 1].value, withCommas(firsts[at + 1].heap));
        statement.heap = firsts[at].heap;
        return statement;
    }
    return std::nullopt;
}

/// What holds comes before what does not, and what others imply goes among the minor ones.
void addPatterns(std::vector<Statement>& statements, const Findings& findings)
{
    const bool hasTerms = findings.lastHeap + 1 >= fewestTermsForPattern;
    if (!hasTerms)
        statements.push_back(
            {Topic::Peel, "Too few terms",
             say("Finding a pattern in the terms takes {} at least. Raise $N$.", fewestTermsForPattern)});

    if (findings.period) statements.push_back(periodStatement(findings));
    if (findings.fractal == FractalVerdict::Fractal) statements.push_back(peelStatement(findings));
    if (findings.scale) statements.push_back(scaleStatement(findings));

    // Beside a proved period, a guess about the peel adds nothing, and may be about a mere opening.
    const bool isPeriodProved = findings.period && findings.period->certainty == Certainty::Proved;
    const bool isIdleGuess = isPeriodProved && findings.fractalCertainty == Certainty::Observed;
    if (findings.fractal != FractalVerdict::Fractal && findings.fractal != FractalVerdict::TooFewTerms &&
        !isIdleGuess) {
        statements.push_back(peelStatement(findings));
        statements.back().isMinor = findings.fractal == FractalVerdict::None || findings.period ||
                                    findings.theorems.scale || !findings.theorems.suitsPeel;
    }

    if (!findings.period && (hasTerms || findings.theorems.period)) statements.push_back(noPeriodStatement(findings));

    const bool restatesPeriod = findings.period && !findings.theorems.periodClosedForm.empty();
    if (findings.recurrences.empty() ? hasTerms && !findings.period : !restatesPeriod)
        statements.push_back(recurrenceStatement(findings));
}

/// Warnings and offers, then findings; among the minor ones, matches and then what was not found come last.
int rankOf(const Statement& statement)
{
    if (statement.topic == Topic::Variant || statement.topic == Topic::Edits) return 0;
    if (!statement.isMinor) return 1;
    if (!statement.certainty || statement.topic == Topic::Period) return 4;
    return statement.topic == Topic::Oeis ? 3 : 2;
}

} // namespace

std::vector<Statement> statementsOf(const Findings& findings)
{
    std::vector<Statement> statements;
    addPatterns(statements, findings);
    if (std::optional<Statement> late = lateValueStatement(findings)) statements.push_back(std::move(*late));
    addMatches(statements, findings);
    statements.push_back(losingHeapsStatement(findings));
    if (findings.losingRecurrence) statements.push_back(losingRecurrenceStatement(findings));
    statements.insert(statements.end(), findings.theorems.statements.begin(), findings.theorems.statements.end());
    if (findings.relabelled) statements.push_back(statementOf(*findings.relabelled, findings.lastHeap));

    for (Statement& statement : statements) {
        if (statement.certainty != Certainty::Proved) statement.reason = {};
        if (statement.heap > findings.lastHeap) statement.heap.reset();
    }
    std::ranges::stable_sort(statements, {}, rankOf);
    return statements;
}

std::string titleOf(const Period& period)
{
    return "Period " + withCommas(period.length) + (period.saltus == 0 ? "" : ", saltus " + withCommas(period.saltus));
}

std::string_view nameOf(FractalVerdict fractal)
{
    constexpr std::array names{"fractal", "trivially", "trivially", "no", "too few terms"};
    return names[static_cast<std::size_t>(fractal)];
}

std::string_view nameOf(Certainty certainty)
{
    return certainty == Certainty::Proved ? "proved" : "observed";
}

} // namespace grundyscope
