#include "ui/figure/scene/zoom_scene.h"

#include "ui/figure/scene/coloring.h"
#include "ui/figure/scene/easing.h"
#include "ui/figure/scene/scale_frames.h"

#include <QObject>

#include <cmath>

namespace grundyscope {
namespace {

/// Each is the one before at exactly the smaller size, so that a dive lays every frame on the next.
std::vector<Frame> shrinkingFrames(const Extents& whole, Heap lastHeap, const PlotStretch& step, double dived)
{
    std::vector<Frame> frames;
    for (int depth = 1; std::pow(step.heaps.factor, 1 - depth) >= leastFramedPart; ++depth) {
        const PlotStretch shrink = step.repeated(dived - depth);
        const auto shrunk = [&](Quantity quantity) {
            const Extent& extent = whole.of(quantity);
            return Extent{shrink.of(quantity)(extent.least), shrink.of(quantity)(extent.most)};
        };
        frames.push_back(
            {shrink.heaps(static_cast<double>(lastHeap)), {shrunk(Quantity::Value), shrunk(Quantity::Difference)}});
    }
    return frames;
}

} // namespace

ZoomMoment zoomMomentAt(double time)
{
    return {.dived = eased(time, 0, 0.66), .filled = eased(time, 0.8, 1)};
}

Scene zoomScene(const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    const Results& results = *spec.results;
    const auto [dived, filled] = *spec.zoom;
    const PlotStretch step = FrameStep(*spec.scale).stretch;
    const HeapRange whole{0, std::min(results.lastHeap(), zoomedLastHeap)};
    // The axes belong to whichever picture is the stronger.
    const double axesDived = filled < 0.5 ? dived : 0;
    const PlotStretch diving = step.repeated(dived - axesDived), standingStill = step.repeated(-axesDived);
    Scene scene{.range = whole, .plots = {{}}, .wholeRange = whole, .zoom = step.repeated(axesDived)};

    Plot& plot = scene.plots[0];
    const Dots dots{results.g(), ranksOf(results, spec.view.coloring, progress)};
    const auto add = [&](std::vector<Layer> layers, double opacity, const PlotStretch& stretch) {
        for (Layer& layer : faded(std::move(layers), opacity)) {
            layer.stretch = stretch;
            layer.widensAxis = plot.layers.empty(); // All have the same dots.
            if (opacity > 0) plot.layers.push_back(std::move(layer));
        }
    };
    const std::vector<Layer> colored = coloredLayers(dots, spec.view.coloring, 0, colors);
    const Layer outline{.dots = {results.g()}, .colors = {outlineColor(colors)}, .growth = 4};
    add({outline}, 0.8 * eased(dived, 0.3, 0.9) * (1 - filled), standingStill);
    // One comes before the other goes, or the dots that they share would pale half way.
    add(colored, std::min(2 - 2 * filled, 1.0), diving);
    add(colored, std::min(2 * filled, 1.0), standingStill);

    plot.frames = shrinkingFrames(extentsOf(dots, whole, progress), whole.last, step, dived - axesDived);
    plot.frames.front().opacity = 1 - filled;

    scene.legend = coloringLegend(results, spec.view.coloring, 0, colors, progress);
    scene.caption = QObject::tr("The picture %1. Zooming from n ≤ %2 into n ≤ %3, onto the grey outline of the whole.")
                        .arg(claimOf(*spec.scale), textOf(whole.last),
                             textOf(static_cast<Heap>(static_cast<double>(whole.last) / step.heaps.factor)));
    return scene;
}

} // namespace grundyscope
