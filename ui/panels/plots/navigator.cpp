#include "ui/panels/plots/navigator.h"

#include "ui/figure/paint/figure_view.h"

namespace grundyscope {

Navigator::Navigator(Document& document, FigureView& view) : QObject(&view), document_(document), view_(view)
{
    connect(&document, &Document::selectionChanged, this, [this] {
        const std::optional<Heap> selected = document_.selectedHeap();
        if (selected && document_.view().peels == 0) moveTo(axis().revealing(range(), *selected));
    });
    connect(&document.messages(), &Messages::cellsEdited, this, [this](HeapRange heaps) {
        const HeapRange showing = axis().showing(range(), heaps);
        if (document_.view().peels == 0 && showing != range()) jumpTo(showing);
    });
    connect(&document, &Document::wasReset, this, [this] {
        back_.clear();
        forward_.clear();
    });
}

HeapAxis Navigator::axis() const
{
    const ResultsPointer& results = document_.results();
    return {results ? results->lastHeap() : document_.inputs().lastHeap, document_.view().logHeaps};
}

HeapRange Navigator::wholeRange() const
{
    const Scene& scene = view_.figure().scene;
    const HeapRange all{0, axis().lastHeap};
    return (scene.peel && document_.view().peels > 0) || scene.alone ? rangeWithin(scene.wholeRange, all.last, all)
                                                                     : all;
}

HeapRange Navigator::range() const
{
    return rangeWithin(document_.view().range, axis().lastHeap, wholeRange());
}

void Navigator::jumpTo(std::optional<HeapRange> range)
{
    sinceMove_.invalidate();
    show(range, true);
}

void Navigator::moveTo(HeapRange range)
{
    constexpr int pauseMilliseconds = 700;
    if (range == this->range()) return;
    const bool isNewStep = !sinceMove_.isValid() || sinceMove_.hasExpired(pauseMilliseconds);
    sinceMove_.start();
    show(range, isNewStep);
}

void Navigator::show(std::optional<HeapRange> range, bool isNewStep)
{
    if (range == wholeRange()) range.reset(); // So that it goes on showing all when N changes.
    if (range == document_.view().range) return;
    if (isNewStep) back_.push_back(document_.view().range);
    forward_.clear();
    document_.changeView([&](View& view) { view.range = range; });
}

void Navigator::travel(History& from, History& to)
{
    if (from.empty()) return;
    const std::optional<HeapRange> range = from.back();
    from.pop_back();
    to.push_back(document_.view().range);
    sinceMove_.invalidate();
    document_.changeView([&](View& view) { view.range = range; });
}

void Navigator::zoom(double factor, std::optional<double> anchor)
{
    const HeapRange now = range();
    const std::optional<Heap> selected = document_.selectedHeap();
    if (!anchor && selected && now.contains(*selected) && document_.view().peels == 0) anchor = *selected;
    moveTo(axis().zoomed(now, anchor.value_or(axis().scaleOf(now).numberAt(0.5)), factor));
}

void Navigator::pan(double widths)
{
    const HeapRange now = range();
    const double oneHeap = 1.0 / static_cast<double>(std::max<Heap>(now.size() - 1, 1));
    moveTo(axis().panned(now, std::copysign(std::max(std::abs(widths), oneHeap), widths)));
}

void Navigator::stepSelection(Heap step)
{
    const std::optional<Heap> selected = document_.selectedHeap();
    document_.selectHeap(selected ? std::clamp<Heap>(*selected + step, 0, axis().lastHeap) : range().first);
}

} // namespace grundyscope
