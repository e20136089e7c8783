#include "core/sequence/patterns/statement.h"

#include "core/base/whole_number.h"
#include "core/sequence/series/derived_series.h"
#include "core/sequence/series/generations.h"

namespace grundyscope {

Statement claim(Statement::Topic topic, Sentence title, Certainty certainty, Heap lastHeap)
{
    return {topic, std::move(title), "", certainty,
            certainty == Certainty::Proved ? "proved" : "observed up to " + withCommas(lastHeap)};
}

Statement provedClaim(Statement::Topic topic, Sentence title, Sentence text, Sentence reason,
                      std::optional<Demonstration> demonstration)
{
    return {topic, std::move(title), std::move(text), Certainty::Proved, "proved", std::move(demonstration), {},
            false, std::move(reason)};
}

Statement asMinor(Statement statement)
{
    statement.isMinor = true;
    return statement;
}

Demonstration markingWhere(std::string label, std::function<bool(Heap, Term)> isMarked)
{
    return {std::move(label), [isMarked = std::move(isMarked)](const SeriesPointer& g, const Progress&) {
                return marksWhere(g, isMarked);
            }};
}

Demonstration markingRange(std::string label, HeapRange range)
{
    return markingWhere(std::move(label), [range](Heap heap, Term) { return range.contains(heap); });
}

Demonstration markingFirstOccurrences()
{
    return {"first occurrences", [](const SeriesPointer& g, const Progress& progress) {
                return marksWhere(cappedGenerationsOf(*g, progress),
                                  [](Heap, Term generation) { return generation == 0; });
            }};
}

Demonstration markingLosingHeaps()
{
    return markingWhere("losing heaps", [](Heap, Term value) { return value == 0; });
}

} // namespace grundyscope
