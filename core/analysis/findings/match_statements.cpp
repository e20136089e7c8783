#include "core/analysis/findings/match_statements.h"

#include "core/base/whole_number.h"

#include <utility>

namespace grundyscope {
namespace {

/// "A003602(n+1) - 1".
Sentence shiftedTerm(const Sentence& sequence, std::string_view index, Heap shift, Nimber add)
{
    return plusConstant(say("${}({})$", sequence, lineOf({1, shift}, index)), add);
}

Statement matchStatement(const OeisMatch& match, Heap lastHeap)
{
    const KnownSequence& known = match.sequence;
    const bool isOfLosingHeaps = known.series == TermSeries::Zeros;
    const char* index = isOfLosingHeaps ? "j" : "n";
    const char* pattern = known.series == TermSeries::G            ? "$g(n) = {}${}."
                          : known.series == TermSeries::Difference ? "$n - g(n) = {}${}."
                          : isOfLosingHeaps
                              ? "Counted from 0, losing heap $j$ is {}{}."
                              : "The number of earlier heaps with the value of $n$, its generation, is {}{}.";

    Statement statement{Statement::Topic::Oeis, "OEIS " + known.id};
    statement.text = say(pattern, shiftedTerm(known.id, index, known.shift, known.add), domainFrom(known.from, index));
    statement.certainty = Certainty::Observed;
    statement.scope = "observed: " + std::to_string(match.termsMatched) + " terms";
    statement.heap = match.leavesAt;

    const std::string& listed = match.listedRule;
    if (match.leavesAt) {
        statement.title += ", at first";
        statement.text += say(" At heap {} it leaves the rule listed for it, {}.", withCommas(*match.leavesAt), listed);
    } else if (match.comparedTo < lastHeap) {
        statement.text += say(" It follows the rule listed for it, {}, as far as was compared: to heap {}.", listed,
                              withCommas(match.comparedTo));
    }

    if (isOfLosingHeaps)
        statement.demonstration = markingLosingHeaps();
    else
        statement.demonstration =
            markingRange("terms that match " + known.id, {known.from, known.from + match.termsMatched - 1});
    return statement;
}

} // namespace

void addMatches(std::vector<Statement>& statements, const Findings& findings)
{
    for (bool isFirst = true; const OeisMatch& match : findings.matches) {
        statements.push_back(matchStatement(match, findings.lastHeap));
        statements.back().isMinor = !std::exchange(isFirst, false);
    }
    if (findings.matches.empty())
        statements.push_back(asMinor({Statement::Topic::Oeis, "No OEIS match",
                                      findings.lastHeap + 1 < 20
                                          ? say("A match takes 20 terms at least. Raise $N$.")
                                          : "The short list of sequences built in has none; the OEIS itself may."}));
}

Statement statementOf(const Comparison& comparison, const std::string& name)
{
    if (comparison.hasTooFewTerms())
        return {Statement::Topic::Comparison, "Too few terms to compare with " + name,
                say("It takes {} terms at least whose indices lie within 0 to $N$.", Comparison::fewestTerms)};

    const HeapRange agreeing = comparison.agreeing;
    Statement statement{Statement::Topic::Comparison, (comparison.agrees() ? "Agrees with " : "Differs from ") + name};
    statement.certainty = Certainty::Observed;
    statement.scope = "observed: " + counted(agreeing.size() + (comparison.agrees() ? 0 : 1), "term");
    const bool isByHeap = comparison.index == "n";
    if (isByHeap) statement.heap = comparison.firstDifference;
    if (!agreeing.empty()) {
        const std::string& term = comparison.term;
        const Sentence index = mathOf(comparison.index);
        const Sentence ours = term.ends_with(comparison.index) ? term.substr(0, term.size() - 1) + index : mathOf(term);
        statement.text = say("With $a$ for its terms, ${} = {}$ for {} from {} to {}.", ours,
                             shiftedTerm(mathOf("a"), comparison.index, comparison.shift, comparison.add), index,
                             withCommas(agreeing.first), withCommas(agreeing.last));
        if (isByHeap) statement.demonstration = markingRange("agrees with " + name, agreeing);
    }
    if (comparison.firstDifference)
        statement.text += say("{0}The first difference is at {1}, and no shift from $-{2}$ to {2} does better.",
                              agreeing.empty() ? "" : " ",
                              say(isByHeap ? "heap {}" : "$k = {}$", withCommas(*comparison.firstDifference)),
                              Comparison::farthestShift);
    return statement;
}

} // namespace grundyscope
