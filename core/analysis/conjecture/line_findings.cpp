#include "core/analysis/conjecture/line_findings.h"

#include "core/analysis/findings/statements.h"
#include "core/base/whole_number.h"
#include "core/formula/syntax/typesetting.h"
#include "core/sequence/patterns/recurrence_search.h"

namespace grundyscope {
namespace {

/// The search finds no falling period, so it is also made on the terms turned upside down.
std::optional<Period> periodOfLine(const CalculatedPointer& sequence, const Progress& progress)
{
    const HeapRange indices = sequence->indices();
    for (const int sign : {1, -1}) {
        const SeriesPointer terms = seriesReadBy(indices.size(), [&](Heap first, std::span<Term> out) {
            const std::int64_t edge = sign > 0 ? sequence->least() : sequence->largest();
            for (Term& term : out) term = static_cast<Term>(sign * (sequence->terms()[first++] - edge));
        });
        if (const std::optional<Period> period = observePeriod(*terms, progress.quiet()))
            return Period{period->length, period->start + indices.first, sign * period->saltus};
    }
    return std::nullopt;
}

/// The fitted series is shifted, and padded before the first n. Neither may show in what is reported.
std::vector<Recurrence> recurrencesOfLine(const FittedSeries& fitted, HeapRange indices, bool isPeriodic,
                                          const Progress& progress)
{
    std::vector<Recurrence> found =
        findRecurrences(*fitted.series, isPeriodic ? RecurrenceSearch::ClosedForms : RecurrenceSearch::All, progress);
    const auto isTooLate = [&](const Recurrence& guess) {
        return guess.target(guess.from) > indices.first + indices.size() / 2;
    };
    for (Recurrence& guess : found) {
        guess.added.offset += fitted.base * (1 - guess.factor);
        const auto usesPadding = [&] {
            return guess.target(guess.from) < indices.first ||
                   (guess.factor != 0 && guess.source(guess.from) < indices.first);
        };
        while (usesPadding() && !isTooLate(guess)) ++guess.from;
    }
    std::erase_if(found, isTooLate);
    return found;
}

Statement periodOfLineStatement(const LineFindings& findings)
{
    const Period& period = *findings.period;
    std::string title = titleOf(period);
    if (period.start > findings.indices.first) title += " from n = " + withCommas(period.start);
    Statement statement = claim(Statement::Topic::Period, title, Certainty::Observed, findings.indices.last);
    statement.text = say("$f({}) = {}${}. It may break further on.", lineOf({1, period.length}),
                         plusConstant(mathOf("f(n)"), period.saltus), domainFrom(period.start));
    return statement;
}

} // namespace

LineFindings findStructure(const CalculatedPointer& sequence, const Progress& progress)
{
    constexpr std::int64_t largestTerm = 500'000'000; // So that they fit a Series exactly.
    LineFindings findings{sequence->text(), sequence->indices()};
    if (findings.indices.size() < fewestTermsForPattern)
        findings.whyNotSought = "Finding a pattern takes " + counted(fewestTermsForPattern, "term") + " at least.";
    else if (sequence->least() < -largestTerm || sequence->largest() > largestTerm)
        findings.whyNotSought = "Patterns are sought only in terms up to " + withCommas(largestTerm) + " in size.";
    if (!findings.whyNotSought.empty()) return findings;

    findings.period = periodOfLine(sequence, progress);
    findings.recurrences.byClass =
        recurrencesOfLine(fitIntoSeries(sequence), findings.indices, findings.period.has_value(), progress);
    return findings;
}

Comparison compareLine(const CalculatedPointer& sequence, Sequence file, const Progress& progress)
{
    const FittedSeries fitted = fitIntoSeries(sequence);
    if (fitted.unit != 1)
        throw InputError("these terms are too far apart to compare so: use test, with a(n) = the formula");
    const Heap first = sequence->indices().first;
    const SeriesPointer terms = seriesReadBy(
        sequence->indices().size(), [&](Heap index, std::span<Term> out) { fitted.series->read(first + index, out); });
    file.offset -= first;
    Comparison comparison = compareWithSequence(*terms, file, progress);
    comparison.term = "f(n)";
    comparison.add += fitted.base;
    comparison.agreeing = {comparison.agreeing.first + first, comparison.agreeing.last + first};
    if (comparison.firstDifference) *comparison.firstDifference += first;
    return comparison;
}

std::vector<Statement> statementsOf(const LineFindings& findings)
{
    using Topic = Statement::Topic;
    const Sentence reading = formulas::readingOf(findings.text, formulas::Grammar::Statement);
    const Sentence formula = reading.empty() ? Sentence(findings.text) : reading;
    std::vector<Statement> statements{
        {Topic::Variant, say("The sequence $f(n) = {}$", formula),
         say("For $n$ from {} to {}. {}", withCommas(findings.indices.first), withCommas(findings.indices.last),
             findings.whyNotSought.empty() ? "Only these terms are looked at." : findings.whyNotSought)}};
    if (!findings.whyNotSought.empty()) return statements;

    if (findings.period) statements.push_back(periodOfLineStatement(findings));
    if (!findings.recurrences.empty()) {
        const std::vector<Sentence> lines = findings.recurrences.sentences(LineFindings::name);
        statements.push_back(
            claim(Topic::Recurrences, joined(lines, "\n"), Certainty::Observed, findings.indices.last));
        statements.back().text = "Guessed from a few terms, then tested on all.";
    }
    if (statements.size() == 1)
        statements.push_back(
            {Topic::Period, "No period or simple recurrence found",
             say("Those sought have the form $f(k~n+r) = a~n+b$ or $c·f(j~n+s) + d$, for $k$ up to {}.",
                 largestRecurrenceBase)});
    return statements;
}

} // namespace grundyscope
