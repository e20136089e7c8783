#include "ui/panels/terms/term_sheets.h"

#include "core/base/whole_number.h"
#include "core/grundy/bound_scans.h"
#include "core/sequence/patterns/heap_set.h"
#include "core/sequence/series/derived_series.h"
#include "ui/figure/scene/scene.h"

#include <QObject>

namespace grundyscope {

GridSheet makeWrappedSheet(const SeriesPointer& g, Quantity quantity, Heap perRow, int digits)
{
    const auto cellAt = [=](GridPlace place) -> std::optional<GridCell> {
        const Heap heap = place.row * perRow + place.column;
        if (heap >= g->size()) return std::nullopt;
        const Nimber value = g->at(heap);
        return GridCell{heap, quantity == Quantity::Value ? value : heap - value};
    };
    return {.rows = (g->size() + perRow - 1) / perRow,
            .columns = perRow,
            .cellDigits = std::max(digits, digitsOf(perRow - 1) + 1),
            .cellAt = cellAt,
            .placeOf = [=](Heap heap) { return GridPlace{heap / perRow, heap % perRow}; },
            .rowNumber = [=](Heap row) { return row * perRow; }};
}

GridSheet makeLinesSheet(const SeriesPointer& g, Heap lastHeap, int digits, const Progress& progress)
{
    const auto starts = std::make_shared<const HeapSet>(HeapSet::losingHeapsOf(*g, lastHeap, progress.part(0, 0.4)));
    Heap length = 0, longest = 0;
    forEachBlock(*g, {0, lastHeap}, progress.part(0.4, 1), [&](Heap, std::span<const Term> terms) {
        for (const Term value : terms) {
            length = value == 0 ? 1 : length + 1;
            longest = std::max(longest, length);
        }
    });

    const auto cellAt = [=](GridPlace place) {
        const Heap heap = starts->at(place.row) + place.column;
        const Heap end = place.row + 1 < starts->size() ? starts->at(place.row + 1) : lastHeap + 1;
        return heap < end ? std::optional(GridCell{heap, g->at(heap)}) : std::nullopt;
    };
    const auto placeOf = [=](Heap heap) -> std::optional<GridPlace> {
        if (heap > lastHeap) return std::nullopt;
        const Heap row = starts->countBelow(heap + 1) - 1;
        return GridPlace{row, heap - starts->at(row)};
    };
    return {.rows = starts->size(),
            .columns = longest,
            .cellDigits = std::max(digits, digitsOf(longest - 1) + 1),
            .cellAt = cellAt,
            .placeOf = placeOf,
            .rowNumber = [=](Heap row) { return starts->at(row); }};
}

std::array<Heap, 4> growthAt(const Results& results, Heap heap)
{
    const Nimber value = results.g()->at(heap);
    const Heap max = results.game()->offers().bounds->at(heap).max;
    return {value, max, value - max - 1, heap - max - 1};
}

GridSheet makeGrowthSheet(const ResultsPointer& results, Heap lastHeap, const Progress& progress)
{
    const auto growing =
        std::make_shared<const HeapSet>(heapsWhereMaxGrows(*results->game()->offers().bounds, lastHeap, progress));
    const auto cellAt = [=](GridPlace place) {
        const Heap heap = growing->at(place.row);
        return GridCell{heap, growthAt(*results, heap).at(place.column), place.column == 0};
    };
    const auto placeOf = [=](Heap heap) -> std::optional<GridPlace> {
        if (heap > lastHeap || growing->size() == 0) return std::nullopt;
        return GridPlace{std::min(growing->countBelow(heap), growing->size() - 1), 0};
    };
    return {.rows = growing->size(),
            .columns = 4,
            .cellDigits = std::max(8, digitsOf(results->lastHeap()) + 1),
            .cellAt = cellAt,
            .placeOf = placeOf,
            .rowNumber = [=](Heap row) { return growing->at(row); },
            .columnTitle = [](Heap column) { return std::array{"g", "f", "g − f − 1", "n − f − 1"}.at(column); }};
}

PeeledTerms PeeledTerms::of(const Results& results, int peels, const Progress& progress)
{
    const Peel peel(results.generations(progress), peels, progress);
    const std::optional<Heap> mismatch = firstDifference(peel.of(results.g()), results.g(), progress);
    return {results.g(), peels, peel, mismatch};
}

QString PeeledTerms::verdict() const
{
    const QString struck = peels == 1 ? QObject::tr("First occurrences are struck out")
                                      : QObject::tr("The first %1 occurrences of each value are struck out").arg(peels);
    if (peel.size() == 0) return QObject::tr("%1, and nothing is left up to this N.").arg(struck);

    const QString legend = QObject::tr("%1, and the rest is closed up beneath.").arg(struck);
    if (!mismatch)
        return QObject::tr("%1 It agrees with g as far as it goes: %2.")
            .arg(legend, QString::fromStdString(counted(peel.size(), "term")));
    const Heap heap = peel.heapAt(*mismatch);
    return QObject::tr("%1 The first mismatch is at n = %2: g is %3, but the rest has %4, from heap %5.")
        .arg(legend, textOf(*mismatch), textOf(g->at(*mismatch)), textOf(g->at(heap)), textOf(heap));
}

GridSheet makePeelSheet(const PeeledTerms& terms, Heap perRow, int digits)
{
    const auto rowNumber = [=](Heap row) { return row / 2 * perRow; };
    GridSheet sheet = makeWrappedSheet(terms.g, Quantity::Value, perRow, digits);
    sheet.rows *= 2;
    sheet.rowsInBand = 2;
    sheet.cellAt = [=](GridPlace place) -> std::optional<GridCell> {
        const Heap index = rowNumber(place.row) + place.column;
        const bool isOfRest = place.row % 2 == 1;
        if (index >= (isOfRest ? terms.peel.size() : terms.g->size())) return std::nullopt;
        const Heap heap = isOfRest ? terms.peel.heapAt(index) : index;
        return GridCell{.heap = heap,
                        .number = terms.g->at(heap),
                        .isStruck = !isOfRest && !terms.peel.placeOf(heap),
                        .isMismatch = terms.mismatch == index};
    };
    sheet.placeOf = [=](Heap heap) { return GridPlace{heap / perRow * 2, heap % perRow}; };
    sheet.rowNumber = rowNumber;
    sheet.rowTitle = [=](Heap row) {
        if (row % 2 == 0) return QString::number(rowNumber(row));
        return rowNumber(row) < terms.peel.size() ? QObject::tr("rest") : QString();
    };
    return sheet;
}

} // namespace grundyscope
