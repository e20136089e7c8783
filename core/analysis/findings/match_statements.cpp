#include "core/analysis/findings/statements.h"
#include "core/base/whole_number.h"
#include "core/sequence/patterns/statement_parts.h"

#include <fmt/format.h>

namespace grundyscope {

Statement statementOf(const OeisMatch& match, Heap lastHeap)
{
    const KnownSequence& known = match.sequence;
    const bool isOfLosingHeaps = known.series == TermSeries::Zeros;
    const char index = isOfLosingHeaps ? 'j' : 'n';
    const char* subject = known.series == TermSeries::G            ? "g(n) ="
                          : known.series == TermSeries::Difference ? "n - g(n) ="
                          : isOfLosingHeaps ? "Counted from 0, losing heap j is"
                                            : "The number of earlier heaps with the value of n, its generation, is";

    Statement statement{Statement::Topic::Oeis, "OEIS " + known.id};
    statement.text = fmt::format("{} {}{}.", subject, shiftedTerm(known.id, index, known.shift, known.add),
                                 known.from == 0 ? "" : fmt::format(" for {} ≥ {}", index, known.from));
    statement.certainty = Certainty::Observed;
    statement.scope = fmt::format("observed: {} terms", match.termsMatched);
    statement.heap = match.leavesAt;

    const std::string& listed = match.listedRule;
    if (match.leavesAt) {
        statement.title += ", at first";
        statement.text +=
            fmt::format(" At heap {} it leaves the rule listed for it, {}.", withCommas(*match.leavesAt), listed);
    } else if (match.comparedTo < lastHeap) {
        statement.text += fmt::format(" It follows the rule listed for it, {}, as far as was compared: to heap {}.",
                                      listed, withCommas(match.comparedTo));
    }

    if (isOfLosingHeaps)
        statement.demonstration = markingLosingHeaps();
    else
        statement.demonstration =
            markingRange("terms that match " + known.id, {known.from, known.from + match.termsMatched - 1});
    return statement;
}

Statement statementOf(const Comparison& comparison, const std::string& name)
{
    if (comparison.hasTooFewTerms())
        return {Statement::Topic::Comparison, "Too few terms to compare with " + name,
                fmt::format("It takes {} terms at least whose indices lie within 0 to N.", Comparison::fewestTerms)};

    const HeapRange agreeing = comparison.agreeing;
    Statement statement{Statement::Topic::Comparison, (comparison.agrees() ? "Agrees with " : "Differs from ") + name};
    statement.certainty = Certainty::Observed;
    statement.scope = "observed: " + counted(agreeing.size() + (comparison.agrees() ? 0 : 1), "term");
    const bool isByHeap = comparison.index == "n";
    if (isByHeap) statement.heap = comparison.firstDifference;
    if (!agreeing.empty()) {
        statement.text = fmt::format("With a for its terms, {} = {} for {} from {} to {}.", comparison.term,
                                     shiftedTerm("a", comparison.index[0], comparison.shift, comparison.add),
                                     comparison.index, withCommas(agreeing.first), withCommas(agreeing.last));
        if (isByHeap) statement.demonstration = markingRange("agrees with " + name, agreeing);
    }
    if (comparison.firstDifference)
        statement.text +=
            fmt::format("{}The first difference is at {} {}, and no shift from -{} to {} does better.",
                        agreeing.empty() ? "" : " ", isByHeap ? "heap" : "k =", withCommas(*comparison.firstDifference),
                        Comparison::farthestShift, Comparison::farthestShift);
    return statement;
}

} // namespace grundyscope
