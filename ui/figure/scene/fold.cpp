#include "ui/figure/scene/fold.h"

#include "core/base/whole_number.h"
#include "ui/figure/scene/scene.h"

#include <QObject>

#include <set>

namespace grundyscope {

Heap Fold::rowOf(Heap heap) const
{
    const Heap past = heap - period.start;
    return past >= 0 ? past / period.length : -((period.length - 1 - past) / period.length);
}

Nimber Fold::levelOf(Heap heap) const
{
    return Nimber{terms->at(heap)} - rowOf(heap) * period.saltus;
}

bool Fold::breaksPattern(Heap heap) const
{
    const Heap below = heap - rowOf(heap) * period.length;
    return heap < period.start && below < terms->size() && levelOf(heap) != levelOf(below);
}

std::vector<Heap> Fold::rowsToShow(HeapRange range, Heap most) const
{
    const HeapRange all{rowOf(range.first), rowOf(range.last)};
    const Heap first = all.contains(0) ? 0 : all.first;
    std::set<Heap> rows;
    const auto offer = [&](Heap row) {
        if (all.contains(row) && std::ssize(rows) < most) rows.insert(row);
    };
    // By how much each tells. The last row may hold a single heap, so the one before comes with it.
    for (const Heap row : {first, first + 1, first - 1, first + 2, all.last, all.last - 1, all.first, first - 2})
        offer(row);
    for (Heap step = 3; step < most; ++step) offer(first + step);
    for (Heap step = 3; step < most; ++step) offer(first - step);
    return {rows.begin(), rows.end()};
}

QString Fold::caption(HeapRange range) const
{
    const QString rows =
        QObject::tr("Folded into rows of %1.").arg(QString::fromStdString(counted(period.length, "heap"))) + ' ';
    if (!isPeriod) return rows.trimmed();
    const Heap firstRepeat = std::max(period.start, range.first) + period.length;
    if (firstRepeat > range.last) {
        const Heap twice = period.start + 2 * period.length - 1;
        return rows +
               (range == terms->indices()
                    ? QObject::tr("Nothing repeats yet: raise N to %1 to see the period twice.").arg(textOf(twice))
                    : QObject::tr("The heaps in view hold no repeat: show more of them."));
    }

    QString words = rows + (period.start == 0 ? QObject::tr("Each row")
                                              : QObject::tr("From heap %1 on, each row").arg(textOf(period.start)));
    words += period.saltus == 0 ? QObject::tr(" is the same")
                                : QObject::tr(" is the one above plus %1").arg(textOf(period.saltus));
    words += period.certainty == Certainty::Proved ? "." : QObject::tr(", as observed up to %1.").arg(textOf(lastHeap));
    if (range.last > lastHeap)
        words += QObject::tr(" To show this, the terms were computed beyond N, to heap %1.").arg(textOf(range.last));
    return words;
}

std::optional<Heap> lastHeapToShow(const Period& period, Heap lastHeap)
{
    constexpr Heap farthest = 3'000'000;
    const Heap twice = period.start + 2 * period.length - 1;
    if (twice <= lastHeap || twice > farthest) return std::nullopt;
    return twice + period.length;
}

} // namespace grundyscope
