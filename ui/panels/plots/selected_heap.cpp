#include "ui/panels/plots/selected_heap.h"

#include "ui/figure/paint/figure_view.h"

#include <cmath>

namespace grundyscope {
namespace {

constexpr std::size_t mostMarkedOptions = 20'000;

} // namespace

SelectedHeap::SelectedHeap(Document& document, FigureView& view) : QObject(&view), document_(document), view_(view)
{
    connect(&document, &Document::resultsChanged, this, &SelectedHeap::listOptions);
    connect(&document, &Document::selectionChanged, this, &SelectedHeap::listOptions);
    connect(&document, &Document::selectionChanged, &view, &FigureView::repaintOverlay);
    connect(&view, &FigureView::drawn, this, &SelectedHeap::findReachedValues);
}

void SelectedHeap::listOptions()
{
    const std::optional<Heap> heap = document_.selectedHeap();
    options_ = heap ? document_.results()->game()->optionsOf(*heap, mostMarkedOptions) : OptionList();
    job_.abandon();
    searchedValues_ = {};
    reachedValues_.clear();
}

void SelectedHeap::findReachedValues()
{
    const std::optional<Heap> heap = document_.selectedHeap();
    const Figure& figure = view_.figure();
    if (!heap || view_.drawnResults() != document_.results() || figure.layout.panes.empty() || figure.scene.peel)
        return;
    const Extent shown = figure.paneOf(0).extent;
    const HeapRange values{std::max<Heap>(0, std::llround(shown.least)), std::llround(shown.most)};
    if (std::exchange(searchedValues_, values) == values) return;
    job_.start([results = document_.results(), heap = *heap,
                values](const Progress& progress) { return valuesReachedFrom(heap, *results, values, progress); },
               [this](std::vector<HeapRange> reached) {
                   reachedValues_ = std::move(reached);
                   view_.repaintOverlay();
               });
}

std::optional<Overlay::Selection> SelectedHeap::selection() const
{
    const std::optional<Heap> heap = document_.selectedHeap();
    const ResultsPointer& results = view_.drawnResults();
    const Scene& scene = view_.figure().scene;
    if (!heap || !results || *heap > results->lastHeap() || !scene.plots[0].terms.values) return std::nullopt;

    const std::optional<Heap> place = scene.peel ? scene.peel->placeOf(*heap) : heap;
    if (!place) return std::nullopt;
    Overlay::Selection selection{{static_cast<double>(*place), results->g()->at(*heap)}, *heap, {}};
    if (scene.peel || results != document_.results()) return selection;

    selection.reachedValues = reachedValues_;
    if (options_.isOneStretch()) selection.options = options_.runs[0].left;
    if (options_.isOneStretch() || options_.splits()) return selection;
    for (const OptionRun& run : options_.runs) {
        const Heap first = std::max(run.left.first, scene.range.first);
        for (Heap left = std::min(run.left.last, scene.range.last);
             left >= first && selection.reached.size() < mostMarkedOptions; --left)
            selection.reached.push_back({static_cast<double>(left), results->g()->at(left)});
    }
    return selection;
}

} // namespace grundyscope
