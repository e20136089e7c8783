#include "core/analysis/conjecture/game_tables.h"

#include "core/sequence/series/derived_series.h"
#include "core/sequence/series/summary.h"

#include <cmath>
#include <functional>
#include <map>

namespace grundyscope {
namespace {

/// Looks up a block of indices with one read where they lie close together, as those of g(2n+1) do.
template <class Entry, class Read>
void lookUpWith(const Read& read, Heap size, std::span<const double> indices, double* entries)
{
    const auto isInside = [size](double index) { return index >= 0 && index < static_cast<double>(size); };
    HeapRange span{size, -1};
    for (const double index : indices)
        if (isInside(index))
            span = {std::min(span.first, static_cast<Heap>(index)), std::max(span.last, static_cast<Heap>(index))};
    constexpr Heap readForEachIndex = 16;
    const bool areClose = span.size() <= readForEachIndex * std::ssize(indices);
    std::vector<Entry> stretch(areClose ? span.size() : 1);
    if (areClose && !span.empty()) read(span.first, std::span(stretch));

    for (const double index : indices) {
        if (!isInside(index)) {
            *entries++ = std::isnan(index) ? index : 0;
            continue;
        }
        if (!areClose) read(static_cast<Heap>(index), std::span(stretch));
        *entries++ = static_cast<double>(stretch[areClose ? static_cast<Heap>(index) - span.first : 0]);
    }
}

formulas::LookupTable seriesTable(const SeriesPointer& series, const Progress& progress)
{
    const auto read = [series](Heap first, std::span<Term> out) { series->read(first, out); };
    return {series->size(), summarize(*series, series->indices(), progress).largest,
            std::bind_front(lookUpWith<Term, decltype(read)>, read, series->size())};
}

/// The min or the max of each heap. A min above 2⁵², which allows no move anyway, reads as that.
formulas::LookupTable boundTable(const Rule& rule, Bound bound, Heap size)
{
    static constexpr Heap largest = Heap{1} << 52;
    const auto read = [rule, bound](Heap first, std::span<Heap> out) {
        std::vector<Bounds> rows(out.size());
        rule.read(first, rows, {});
        for (std::size_t row = 0; row < out.size(); ++row)
            out[row] = std::min(bound == Bound::Min ? rows[row].min : rows[row].max, largest);
    };
    return {size, largest, std::bind_front(lookUpWith<Heap, decltype(read)>, read, size)};
}

} // namespace

void attachGameTables(formulas::Expression& expression, const Results& results, const Progress& progress)
{
    const auto make = [&](const formulas::Node& node) {
        const SeriesPointer& g = results.g();
        if (node.tableName == "g") return seriesTable(g, progress);
        if (node.tableName == "generation") return seriesTable(generationsOf(*g, progress), progress);
        if (node.tableName == "zeros") return seriesTable(zerosOf(*g, 0, progress), progress);
        const Rule* rule = results.game()->offers().bounds;
        if (rule == nullptr) throw expression.errorAt(node.span, "this game has no min(n) and max(n)");
        return boundTable(*rule, node.tableName == "min" ? Bound::Min : Bound::Max, g->size());
    };
    std::map<std::string_view, std::shared_ptr<const formulas::LookupTable>> tables;
    for (formulas::Node& node : expression.nodes) {
        if (node.operation != formulas::Operation::Lookup) continue;
        if (!tables[node.tableName]) tables[node.tableName] = std::make_shared<formulas::LookupTable>(make(node));
        node.table = tables[node.tableName];
    }
}

} // namespace grundyscope
