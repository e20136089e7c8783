#include "core/display/view/build_pace.h"
#include "core/display/words/explanation.h"
#include "ui/figure/scene/scene_parts.h"

#include <QObject>

#include <cmath>

namespace grundyscope {
namespace {

FallingDot fallingDotOf(Heap heap, double part, const Results& results, const HeapColors& heapColors,
                        const Colors& colors)
{
    constexpr std::size_t mostRuns = 40;
    FallingDot falling{.dot = {static_cast<double>(heap), results.g()->at(heap)},
                       .fallen = eased(part, 0.25, 0.8),
                       .color = heapColors.ofHeap(heap, colors)};
    if (heap > mostShadedHeaps) return falling;
    for (const OptionRun& run : results.game()->optionsOf(heap, mostRuns).runs)
        if (!run.splits()) falling.options.push_back(run.left);
    return falling;
}

/// Axes fitted to the heaps up to the whole number above `end`, stretched to end there. So they widen smoothly.
PlotStretch stretchToEndAt(double end, const Results& results, const Progress& progress)
{
    const double last = std::ceil(end);
    if (last == end || last > mostSingleDots) return {};
    const auto topUpTo = [&](double heap) {
        return std::max(extentsOf({results.g()}, {0, std::llround(heap)}, progress).values.most, 1.0);
    };
    return {{last / end}, {topUpTo(last) / std::lerp(topUpTo(last), topUpTo(last - 1), last - end)}};
}

} // namespace

Scene buildScene(const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    const Results& results = *spec.results;
    const double place = spec.build->place, end = buildViewEnd(place, results.lastHeap());
    const Heap heap = std::min(static_cast<Heap>(place), results.lastHeap());
    const HeapRange range{0, static_cast<Heap>(std::ceil(end))};
    const HeapColors heapColors(results, spec.view.coloring, progress);

    Scene scene{.range = range, .plots = {{}}, .legend = heapColors.legend(0, colors, progress), .wholeRange = range};
    Plot& plot = scene.plots[0];
    plot.layers = range.size() <= mostSingleDots ? heapColors.layers(heapColors.dots(), 0, colors)
                                                 : heapColors.layersInBins(colors);
    for (Layer& layer : plot.layers) layer.lastDrawn = heap - 1;
    scene.falling = fallingDotOf(heap, place - static_cast<double>(heap), results, heapColors, colors);
    scene.zoom = stretchToEndAt(end, results, progress);

    if (range.size() <= mostShadedHeaps) {
        addShadows(scene, results, heapColors, {0, heap}, valuesInView(results, range, {}, progress), colors, progress);
        const double fading = results.lastHeap() < mostShadedHeaps ? 0 : eased(end, 100, mostShadedHeaps);
        if (plot.shadows)
            for (Shade& shade : *plot.shadows) shade.color = translucent(shade.color, 1 - fading);
    }
    scene.caption = spec.build->explains
                        ? QString::fromStdString(explainValue(results, heap).reason)
                        : QObject::tr("Each dot drops into the lowest gap of its column. A value comes back where its "
                                      "shadow ends.");
    return scene;
}

} // namespace grundyscope
