#include "core/study/series_choice.h"

#include "core/base/whole_number.h"
#include "core/sequence/patterns/array_page.h"
#include "core/sequence/series/derived_series.h"
#include "core/study/stated_game.h"

#include <fmt/format.h>

#include <cmath>

namespace grundyscope {
namespace {

SeriesPointer heapsWhere(const SeriesPointer& series, Term wanted, const Progress& progress)
{
    return zerosOf(*marksWhere(series, [wanted](Heap, Term term) { return term != wanted; }), 0, progress);
}

SeriesPointer differencesOf(const Series& g, const Progress& progress)
{
    LargeArray<Term> differences(g.size(), "the terms");
    forEachBlock(g, g.indices(), progress, [&](Heap heap, std::span<const Term> values) {
        for (const Term value : values) {
            if (value > heap)
                throw InputError(
                    fmt::format("n - g(n) is below 0 at heap {}, so only g itself can be used here", heap));
            differences[heap] = static_cast<Term>(heap - value);
            ++heap;
        }
    });
    return makeSeries(std::move(differences));
}

SeriesPointer antidiagonalsOf(const Series& g, const Progress& progress)
{
    // Antidiagonals 0 to d hold over d²/2 heaps.
    const auto most = static_cast<Heap>(std::sqrt(2 * static_cast<double>(g.size())));
    const ArrayPage page = readArrayPage(g, g.size() - 1, {0, most}, {0, most}, progress);
    std::vector<Term> terms;
    for (Heap diagonal = 0;; ++diagonal) {
        for (Heap row = 0; row <= diagonal; ++row) {
            const std::optional<Heap> heap = page.at(row, diagonal - row);
            if (heap) terms.push_back(static_cast<Term>(*heap));
            if (heap) continue;
            terms.resize(diagonal * (diagonal + 1) / 2);
            return makeSeries(terms);
        }
    }
}

} // namespace

SeriesPointer seriesOf(const Results& results, SeriesChoice choice, const Progress& progress)
{
    const SeriesPointer& g = results.g();
    switch (choice.series) {
    case TermSeries::G: break;
    case TermSeries::Difference: return differencesOf(*g, progress);
    case TermSeries::Zeros: return zerosOf(*g, 0, progress);
    case TermSeries::Generation: return generationsOf(*g, progress);
    case TermSeries::First: return zerosOf(*results.generations(progress), 0, progress);
    case TermSeries::Heaps: return heapsWhere(g, choice.value, progress);
    case TermSeries::Array: return antidiagonalsOf(*g, progress);
    }
    return g;
}

std::vector<std::string> firstHeapsOf(const Results& results, SeriesChoice choice, Heap count, const Progress& progress)
{
    const SeriesPointer known = seriesOf(results, choice, progress);
    if (count > limits::heapsBeyondN)
        throw InputError(
            fmt::format("a count can be at most {}, not {}", withCommas(limits::heapsBeyondN), withCommas(count)));
    if (known->size() >= count) {
        std::vector<std::string> digits;
        for (const Term heap : termsOf(*known, {0, count - 1})) digits.push_back(std::to_string(heap));
        return digits;
    }
    std::optional<Nimber> value;
    if (choice.series != TermSeries::First) value = choice.series == TermSeries::Heaps ? choice.value : 0;
    const StatedGame stated = statedGameOf(results, progress.quiet());
    if (auto heaps = stated.game->theory().heapsByTheorem(value, count, progress)) return std::move(*heaps);
    throw InputError(
        fmt::format("the heaps up to N = {} hold only {} of the {} asked for, and no theorem gives more: raise N",
                    withCommas(results.lastHeap()), withCommas(known->size()), withCommas(count)));
}

std::string nameOfTerm(SeriesChoice choice)
{
    constexpr std::array names{
        "g(n)", "n − g(n)", "losing heap", "generation", "first occurrence", "heap with value ", "heap in the array"};
    return names[static_cast<std::size_t>(choice.series)] +
           (choice.series == TermSeries::Heaps ? std::to_string(choice.value) : "");
}

std::string nameOfIndex(SeriesChoice choice)
{
    return choice.listsHeaps() || choice.series == TermSeries::Array ? "k" : "n";
}

Comparison compareSeries(const Results& results, SeriesChoice choice, const Sequence& sequence,
                         const Progress& progress)
{
    Comparison comparison = compareWithSequence(*seriesOf(results, choice, progress), sequence, progress);
    comparison.index = nameOfIndex(choice);
    comparison.term = nameOfTerm(choice);
    if (choice.series > TermSeries::Difference)
        comparison.term += (comparison.index == "n" ? " of " : " ") + comparison.index;
    return comparison;
}

} // namespace grundyscope
