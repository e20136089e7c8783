#include "ui/panels/plots/pointing.h"

#include "core/display/raster/echoes.h"

#include <QLineF>
#include <QObject>

#include <cmath>

namespace grundyscope {

QString Readout::text() const
{
    if (alone) return QObject::tr("%1 at n = %2").arg(textOf(alone->at(heap)).replace('-', "−"), textOf(heap));
    const auto place = static_cast<Heap>(dot.place);
    QString words = QString("g(%1) = %2").arg(textOf(heap), textOf(dot.value));
    if (place == heap)
        words += QString("  ·  n − g = %1").arg(textOf(heap - dot.value).replace('-', "−"));
    else
        words += QObject::tr("  ·  now at n = %1").arg(textOf(place));
    if (hasGeneration) words += QObject::tr("  ·  generation %1%2").arg(dot.rank).arg(dot.rank == noDot - 1 ? "+" : "");
    if (!echoes.empty()) words += QObject::tr("  ·  echoes at %1").arg(scale);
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
    if (scene.alone) {
        const Heap n = std::llround(pane.placeAt(point.x()));
        if (!scene.alone->indices().contains(n) || !scene.range.contains(n)) return std::nullopt;
        return Readout{.pane = *index, .dot = {static_cast<double>(n)}, .heap = n, .alone = scene.alone};
    }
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

void addEchoes(Readout& readout, const Series& g, const FractalScale& scale)
{
    const std::vector<Heap> heaps = echoesOf(readout.heap, g, scale);
    if (heaps.size() < 2) return;
    for (const Heap heap : heaps) readout.echoes.push_back({static_cast<double>(heap), g.at(heap)});
    readout.scale = QString::fromStdString(timesFactor(scale));
}

} // namespace grundyscope
