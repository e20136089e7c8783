#include "ui/panels/terms/term_sheets.h"

#include <QStringList>

namespace grundyscope {
namespace {

class WrappedSheet final : public GridSheet {
public:
    WrappedSheet(SeriesPointer g, Quantity quantity, Heap perRow, int digits)
        : g_(std::move(g)), quantity_(quantity), perRow_(perRow), digits_(digits)
    {}

    Heap rows() const override { return (g_->size() + perRow_ - 1) / perRow_; }
    Heap columns() const override { return perRow_; }
    std::optional<GridCell> cellAt(GridPlace place) const override
    {
        const Heap heap = place.row * perRow_ + place.column;
        if (heap >= g_->size()) return std::nullopt;
        const Nimber value = g_->at(heap);
        return GridCell{heap, quantity_ == Quantity::Value ? value : heap - value};
    }
    std::optional<GridPlace> placeOf(Heap heap) const override { return GridPlace{heap / perRow_, heap % perRow_}; }

    QString cornerTitle() const override { return "n"; }
    QString columnTitle(Heap column) const override { return '+' + QString::number(column); }
    Heap rowNumber(Heap row) const override { return row * perRow_; }
    int cellDigits() const override { return std::max(digits_, digitsOf(perRow_ - 1) + 1); }

private:
    SeriesPointer g_;
    Quantity quantity_;
    Heap perRow_;
    int digits_;
};

class LinesSheet final : public GridSheet {
public:
    LinesSheet(SeriesPointer g, HeapSet starts, int digits, const Progress& progress)
        : g_(std::move(g)), starts_(std::move(starts)), digits_(digits)
    {
        Heap length = 0;
        forEachBlock(*g_, {0, starts_.lastHeap()}, progress, [&](Heap, std::span<const Term> terms) {
            for (const Term value : terms) {
                length = value == 0 ? 1 : length + 1;
                longest_ = std::max(longest_, length);
            }
        });
    }

    Heap rows() const override { return starts_.size(); }
    Heap columns() const override { return longest_; }
    std::optional<GridCell> cellAt(GridPlace place) const override
    {
        const Heap heap = starts_.at(place.row) + place.column;
        const Heap end = place.row + 1 < rows() ? starts_.at(place.row + 1) : starts_.lastHeap() + 1;
        return heap < end ? std::optional(GridCell{heap, g_->at(heap)}) : std::nullopt;
    }
    std::optional<GridPlace> placeOf(Heap heap) const override
    {
        if (heap > starts_.lastHeap()) return std::nullopt;
        const Heap row = starts_.countBelow(heap + 1) - 1;
        return GridPlace{row, heap - starts_.at(row)};
    }

    QString cornerTitle() const override { return "n"; }
    QString columnTitle(Heap column) const override { return '+' + QString::number(column); }
    Heap rowNumber(Heap row) const override { return starts_.at(row); }
    int cellDigits() const override { return std::max(digits_, digitsOf(longest_ - 1) + 1); }

private:
    SeriesPointer g_;
    HeapSet starts_;
    int digits_;
    Heap longest_ = 0;
};

class GrowthSheet final : public GridSheet {
public:
    GrowthSheet(ResultsPointer results, HeapSet growing) : results_(std::move(results)), growing_(std::move(growing)) {}

    Heap rows() const override { return growing_.size(); }
    Heap columns() const override { return 4; }
    std::optional<GridCell> cellAt(GridPlace place) const override
    {
        const Heap heap = growing_.at(place.row);
        const Nimber value = results_->g()->at(heap);
        const Heap max = results_->game()->offers().bounds->at(heap).max;
        return GridCell{heap, std::array{value, max, value - max - 1, heap - max - 1}.at(place.column),
                        place.column == 0};
    }
    std::optional<GridPlace> placeOf(Heap heap) const override
    {
        if (heap > growing_.lastHeap() || rows() == 0) return std::nullopt;
        return GridPlace{std::min(growing_.countBelow(heap), rows() - 1), 0};
    }

    QString cornerTitle() const override { return "n"; }
    QString columnTitle(Heap column) const override
    {
        return std::array{"g", "f", "g − f − 1", "n − f − 1"}.at(column);
    }
    Heap rowNumber(Heap row) const override { return growing_.at(row); }
    int cellDigits() const override { return std::max(8, digitsOf(results_->lastHeap()) + 1); }

private:
    ResultsPointer results_;
    HeapSet growing_;
};

QStringList numbersOfRow(const GridSheet& sheet, Heap row, Heap columns)
{
    QStringList numbers;
    for (Heap column = 0; column < columns; ++column) numbers += QString::number(sheet.cellAt({row, column})->number);
    return numbers;
}

} // namespace

SheetPointer makeWrappedSheet(SeriesPointer g, Quantity quantity, Heap perRow, int digits)
{
    return std::make_shared<WrappedSheet>(std::move(g), quantity, perRow, digits);
}

SheetPointer makeLinesSheet(SeriesPointer g, HeapSet losingHeaps, int digits, const Progress& progress)
{
    return std::make_shared<LinesSheet>(std::move(g), std::move(losingHeaps), digits, progress);
}

SheetPointer makeGrowthSheet(ResultsPointer results, HeapSet growing)
{
    return std::make_shared<GrowthSheet>(std::move(results), std::move(growing));
}

QString growthList(const GridSheet& sheet, HeapRange rows)
{
    QStringList triples;
    for (Heap row = rows.first; row <= rows.last; ++row) triples += '(' + numbersOfRow(sheet, row, 3).join(", ") + ')';
    return triples.join(", ") + '\n';
}

QString growthLatex(const GridSheet& sheet, HeapRange rows)
{
    QString text = "\\begin{tabular}{r|rrrr}\n$n$ & $g$ & $f$ & $g-f-1$ & $n-f-1$ \\\\\n\\hline\n";
    for (Heap row = rows.first; row <= rows.last; ++row)
        text += QString("$%1$ & $%2$ \\\\\n").arg(sheet.rowNumber(row)).arg(numbersOfRow(sheet, row, 4).join("$ & $"));
    return text + "\\end{tabular}\n";
}

} // namespace grundyscope
