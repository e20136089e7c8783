#include "ui/panels/terms/peel_sheet.h"

#include "core/base/whole_number.h"
#include "core/sequence/series/derived_series.h"
#include "ui/figure/scene/scene.h"

#include <QObject>

namespace grundyscope {
namespace {

class PeelSheet final : public GridSheet {
public:
    PeelSheet(PeeledTerms terms, Heap perRow, int digits) : terms_(std::move(terms)), perRow_(perRow), digits_(digits)
    {}

    Heap rows() const override { return (terms_.g->size() + perRow_ - 1) / perRow_ * 2; }
    Heap columns() const override { return perRow_; }
    Heap rowsInBand() const override { return 2; }
    std::optional<GridCell> cellAt(GridPlace place) const override
    {
        const Heap index = rowNumber(place.row) + place.column;
        const bool isOfRest = place.row % 2 == 1;
        if (index >= (isOfRest ? terms_.peel.size() : terms_.g->size())) return std::nullopt;
        const Heap heap = isOfRest ? terms_.peel.heapAt(index) : index;
        return GridCell{.heap = heap,
                        .number = terms_.g->at(heap),
                        .isStruck = !isOfRest && !terms_.peel.placeOf(heap),
                        .isMismatch = terms_.mismatch == index};
    }
    std::optional<GridPlace> placeOf(Heap heap) const override { return GridPlace{heap / perRow_ * 2, heap % perRow_}; }

    QString cornerTitle() const override { return "n"; }
    QString columnTitle(Heap column) const override { return '+' + QString::number(column); }
    Heap rowNumber(Heap row) const override { return row / 2 * perRow_; }
    QString rowTitle(Heap row) const override
    {
        if (row % 2 == 0) return GridSheet::rowTitle(row);
        return rowNumber(row) < terms_.peel.size() ? QObject::tr("rest") : QString();
    }
    int cellDigits() const override { return std::max(digits_, digitsOf(perRow_ - 1) + 1); }

private:
    PeeledTerms terms_;
    Heap perRow_;
    int digits_;
};

} // namespace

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

SheetPointer makePeelSheet(PeeledTerms terms, Heap perRow, int digits)
{
    return std::make_shared<PeelSheet>(std::move(terms), perRow, digits);
}

} // namespace grundyscope
