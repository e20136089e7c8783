#include "core/analysis/conjecture/game_tables.h"

#include "core/sequence/series/derived_series.h"
#include "core/sequence/series/summary.h"

#include <cmath>

namespace grundyscope {
namespace {

/// Looks up a block of indices with one read where they lie close together, as those of g(2n+1) do.
template <class Entry, class Read>
void lookUpWith(Read read, Heap size, std::span<const double> indices, double* entries)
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

class SeriesTable final : public formulas::LookupTable {
public:
    SeriesTable(SeriesPointer series, const Progress& progress)
        : series_(std::move(series)), largest_(summarize(*series_, series_->indices(), progress).largest)
    {}

    Heap size() const override { return series_->size(); }
    Heap largest() const override { return largest_; }
    void lookUp(std::span<const double> indices, double* entries) const override
    {
        lookUpWith<Term>([this](Heap first, std::span<Term> out) { series_->read(first, out); }, size(), indices,
                         entries);
    }

private:
    SeriesPointer series_;
    Heap largest_;
};

/// The min or the max of each heap. A min above 2⁵², which allows no move anyway, reads as that.
class BoundTable final : public formulas::LookupTable {
public:
    BoundTable(Rule rule, Bound bound, Heap size) : rule_(std::move(rule)), bound_(bound), size_(size) {}

    Heap size() const override { return size_; }
    Heap largest() const override { return Heap{1} << 52; }
    void lookUp(std::span<const double> indices, double* entries) const override
    {
        const auto read = [this](Heap first, std::span<Heap> out) {
            std::vector<Bounds> rows(out.size());
            rule_.read(first, rows, {});
            for (std::size_t row = 0; row < out.size(); ++row)
                out[row] = std::min(bound_ == Bound::Min ? rows[row].min : rows[row].max, largest());
        };
        lookUpWith<Heap>(read, size_, indices, entries);
    }

private:
    Rule rule_;
    Bound bound_;
    Heap size_;
};

} // namespace

std::unique_ptr<formulas::LookupTable> GameTables::make(formulas::TableName name, const Progress& progress) const
{
    using enum formulas::TableName;
    const Series& g = *results_->g();
    if (name == G) return std::make_unique<SeriesTable>(results_->g(), progress);
    if (name == Generation) return std::make_unique<SeriesTable>(generationsOf(g, progress), progress);
    if (name == Zeros) return std::make_unique<SeriesTable>(zerosOf(g, 0, progress), progress);
    const Rule* rule = results_->game()->offers().bounds;
    return rule != nullptr ? std::make_unique<BoundTable>(*rule, name == Min ? Bound::Min : Bound::Max, g.size())
                           : nullptr;
}

void GameTables::attachTo(formulas::Expression& expression, const Progress& progress)
{
    for (formulas::Node& node : expression.nodes) {
        if (node.operation != formulas::Operation::Lookup) continue;
        std::unique_ptr<formulas::LookupTable>& table = tables_[static_cast<std::size_t>(node.tableName)];
        if (!table) table = make(node.tableName, progress);
        if (!table) throw expression.errorAt(node.span, "this game has no min(n) and max(n)");
        node.table = table.get();
    }
}

} // namespace grundyscope
