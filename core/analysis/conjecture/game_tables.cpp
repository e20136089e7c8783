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

/// One of the game's columns. A min above 2⁵², which allows no move anyway, reads as that.
class ColumnTable final : public formulas::LookupTable {
public:
    ColumnTable(RuleColumns columns, std::size_t column, Heap size)
        : columns_(std::move(columns)), column_(column), size_(size)
    {}

    Heap size() const override { return size_; }
    Heap largest() const override { return Heap{1} << 52; }
    void lookUp(std::span<const double> indices, double* entries) const override
    {
        const auto read = [this](Heap first, std::span<Heap> out) {
            const std::size_t width = columns_.names.size();
            std::vector<Heap> cells(out.size() * width);
            columns_.read(first, cells, {});
            for (std::size_t row = 0; row < out.size(); ++row)
                out[row] = std::min(cells[row * width + column_], largest());
        };
        lookUpWith<Heap>(read, size_, indices, entries);
    }

private:
    RuleColumns columns_;
    std::size_t column_;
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
    const RuleColumns columns = results_->game()->columns();
    const auto column = std::ranges::find(columns.names, name == Min ? "min" : "max");
    if (column == columns.names.end()) return nullptr;
    return std::make_unique<ColumnTable>(columns, column - columns.names.begin(), g.size());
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
