#include "core/analysis/findings/relabelled_values.h"

#include "core/base/input_error.h"
#include "core/base/whole_number.h"

namespace grundyscope {
namespace {

SeriesPointer valuesBeforeRelabelling(RelabelledValues::Source source, const Results& results, const Progress& progress)
{
    if (source == RelabelledValues::Source::Unedited)
        return editsInForce(results.input()).empty() ? nullptr : uneditedValuesOf(results, progress);
    return results.input().variant == Variant::Normal ? nullptr : results.valuesIn(Variant::Normal, progress);
}

} // namespace

std::optional<RelabelledValues> findRelabelledValues(const Results& results, const Progress& progress)
{
    for (const auto source : {RelabelledValues::Source::Normal, RelabelledValues::Source::Unedited}) {
        try {
            const SeriesPointer before = valuesBeforeRelabelling(source, results, progress);
            if (!before) continue;
            if (auto found = findRelabelling(*before, *results.g(), progress)) return {{source, std::move(*found)}};
        } catch (const InputError&) {
            continue; // The plainer rule may fail where an edit covers it, or not fit in memory.
        }
    }
    return std::nullopt;
}

Statement statementOf(const RelabelledValues& values, Heap lastHeap)
{
    constexpr std::size_t mostShown = 6;
    const Relabelling& found = values.relabelling;
    const bool isOfNormal = values.of == RelabelledValues::Source::Normal;
    Statement statement = claim(Statement::Topic::Variant,
                                isOfNormal ? "The normal values, relabelled" : "The unedited values, relabelled",
                                Certainty::Observed, lastHeap);

    std::vector<Sentence> changes;
    changes.reserve(mostShown);
    for (const auto& [before, after] : std::span(found.pairs).first(std::min(mostShown, found.pairs.size())))
        changes.push_back(say("{} becomes {}", before, after));
    statement.text = say("{} heaps have the same value here exactly when they do {}. Only the labels change: {}",
                         found.from == 0 ? "Two" : "From heap " + withCommas(found.from) + " on, two",
                         isOfNormal ? "in normal play" : "without the edits", joined(changes, ", "));
    statement.text += found.changedValues > std::ssize(changes)
                          ? say(", … ({} values change).", withCommas(found.changedValues))
                          : Sentence(". No other value changes.");
    statement.demonstration =
        markingWhere("relabelled heaps", [from = found.from, isChanged = found.isChanged](Heap heap, Term value) {
            return heap >= from && value < isChanged->size() && (*isChanged)[value];
        });
    return statement;
}

} // namespace grundyscope
