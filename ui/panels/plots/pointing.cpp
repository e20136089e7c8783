#include "ui/panels/plots/pointing.h"

#include <QLineF>
#include <QObject>

#include <cmath>

namespace grundyscope {
namespace {

double spacingAt(Heap heap, const PaneLayout& pane)
{
    return pane.heaps.positionOf(heap + 1) - pane.heaps.positionOf(heap);
}

} // namespace

QString Readout::text() const
{
    const auto place = static_cast<Heap>(dot.place);
    QString words = QString("g(%1) = %2").arg(textOf(heap), textOf(dot.value));
    if (place == heap)
        words += QString("  ·  n − g = %1").arg(textOf(heap - dot.value).replace('-', "−"));
    else
        words += QObject::tr("  ·  now at n = %1").arg(textOf(place));
    if (hasGeneration) words += QObject::tr("  ·  generation %1%2").arg(dot.rank).arg(dot.rank == noDot - 1 ? "+" : "");
    return words;
}

std::optional<std::size_t> paneAt(const FigureLayout& layout, QPointF point)
{
    for (std::size_t index = 0; index < layout.panes.size(); ++index)
        if (QRectF(layout.panes[index].rect).adjusted(-8, -8, 8, 8).contains(point)) return index;
    return std::nullopt;
}

std::optional<Readout> readoutAt(const Figure& figure, QPointF point)
{
    const std::optional<std::size_t> index = paneAt(figure.layout, point);
    if (!index) return std::nullopt;
    const Scene& scene = figure.scene;
    const PaneLayout& pane = figure.layout.panes[*index];
    const Dots& terms = figure.plotOf(*index).terms;
    if (!terms.values) return std::nullopt;

    // A pixel can hold a million heaps; those in a run of a few thousand stand for it.
    constexpr double reach = 10;
    constexpr Heap mostEachSide = 2048;
    const auto placeAt = [&](double x) {
        return std::llround(std::clamp<double>(pane.placeAt(x), scene.range.first, scene.range.last));
    };
    const Heap under = placeAt(point.x());
    const HeapRange near{std::max<Heap>(placeAt(point.x() - reach), under - mostEachSide),
                         std::min<Heap>(placeAt(point.x() + reach), under + mostEachSide)};

    std::optional<Dot> best;
    double bestDistance = reach;
    for (const Dot& dot : listDots(terms, near, {})) {
        const double distance = QLineF(point, pane.pointOf(dot)).length();
        if (distance < bestDistance || (!best && static_cast<Heap>(dot.place) == under)) best = dot;
        bestDistance = std::min(bestDistance, distance);
    }
    if (!best) return std::nullopt;
    const auto place = static_cast<Heap>(best->place);
    return Readout{*index, *best, scene.peel ? scene.peel->heapAt(place) : place, terms.ranks != nullptr};
}

bool drawsBounds(const Figure& figure, const FigureSpec& spec)
{
    return spec.view.showsBounds && spec.results && spec.results->game()->offers().bounds != nullptr && !spec.zoom &&
           !spec.arcs && !figure.scene.peel && !figure.layout.panes.empty();
}

double heapSpacingOf(const Figure& figure)
{
    return spacingAt(figure.scene.range.last, figure.layout.panes[0]);
}

std::vector<BoundHandle> boundHandlesOf(const Figure& figure, const Results& results)
{
    constexpr double leastSpacing = 3;
    const PaneLayout& pane = figure.layout.panes[0];
    const Heap last = std::min(figure.scene.range.last, results.lastHeap());
    std::vector<BoundHandle> handles;
    const auto add = [&](Bound bound, Heap heap, Heap take) {
        const QPointF centre = pane.pointOf(heap, take);
        if (take <= heap && pane.holds(centre)) handles.push_back({bound, heap, take, centre});
    };
    for (Heap heap = std::max<Heap>(1, figure.scene.range.first); heap <= last && spacingAt(heap, pane) >= leastSpacing;
         ++heap) {
        const Bounds bounds = results.game()->offers().bounds->at(heap);
        add(Bound::Max, heap, bounds.max);
        add(Bound::Min, heap, bounds.min);
    }
    return handles;
}

} // namespace grundyscope
