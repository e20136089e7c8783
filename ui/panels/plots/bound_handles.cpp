#include "ui/panels/plots/bound_handles.h"

#include "ui/document/document.h"

#include <cmath>

namespace grundyscope {
namespace {

double spacingAt(Heap heap, const PaneLayout& pane)
{
    return pane.heaps.positionOf(heap + 1) - pane.heaps.positionOf(heap);
}

} // namespace

QString BoundHandle::name() const
{
    return QString(bound == Bound::Min ? "min(%1)" : "max(%1)").arg(textOf(heap));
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
        if (take <= heap && QRectF(pane.rect).contains(centre)) handles.push_back({bound, heap, take, centre});
    };
    for (Heap heap = std::max<Heap>(1, figure.scene.range.first); heap <= last && spacingAt(heap, pane) >= leastSpacing;
         ++heap) {
        const Bounds bounds = results.game()->offers().bounds->at(heap);
        add(Bound::Max, heap, bounds.max);
        add(Bound::Min, heap, bounds.min);
    }
    return handles;
}

void dragBound(Document& document, const BoundHandle& handle, const PaneLayout& pane, double y)
{
    const Heap take =
        std::llround(std::clamp<double>(pane.heightAt(y), handle.bound == Bound::Min ? 1 : 0, handle.heap));
    document.edit(
        QObject::tr("drag %1").arg(handle.name()),
        [&](Inputs& inputs) { inputs.rule.edits = inputs.rule.edits.with({{handle.bound, handle.heap, take}}); },
        "drag a bound");
    emit document.messages().status(QString("%1 = %2").arg(handle.name(), textOf(take)));
}

} // namespace grundyscope
