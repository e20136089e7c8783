#include "core/analysis/findings/findings.h"
#include "core/display/raster/pixel_bins.h"
#include "core/display/view/view_range.h"
#include "core/sequence/series/summary.h"
#include "ui/figure/scene/scene_parts.h"

#include <QObject>

namespace grundyscope {
namespace {

/// Whether so many heaps in view share so few values that plain dots would run together into solid bars.
/// Never under a min and a max alone, where the dots of one value lie on a pattern that shading would only fade.
bool isCrowded(const Results& results, HeapRange range, const Progress& progress)
{
    constexpr Heap heapsPerValue = 50;
    constexpr Nimber mostValues = 1 << 14;
    if (range.size() <= mostSingleDots || results.game()->offers().allowsAllWithinBounds) return false;
    const Nimber largest =
        summarize(*results.g(), {range.first, std::min(range.last, results.lastHeap())}, progress.quiet()).largest;
    return largest < mostValues && largest * heapsPerValue < range.size();
}

/// Has the bulk of the dots, those with the last colour of the lowest layer, shaded by how crowded each pixel is.
void shadeByDensity(std::vector<Layer>& layers, std::vector<LegendEntry>& legend, const Colors& colors)
{
    constexpr double palest = 0.16;
    Layer& plain = layers.front();
    const QColor color = plain.colors.size() > 1 ? plain.colors.back() : colors.accent;
    Layer shaded{.dots = plain.dots, .shadesDensity = true};
    shaded.dots.ranks = nullptr;
    for (int step = 0; step < densitySteps; ++step)
        shaded.colors.push_back(translucent(color, 1 - (1 - palest) * step / (densitySteps - 1)));

    if (plain.colors.size() > 1) {
        plain.colors.back() = Qt::transparent;
        plain.widensAxis = false;
        layers.insert(layers.begin(), shaded);
    } else {
        plain = shaded;
    }
    legend.push_back({.text = QObject::tr("few to many heaps in a pixel"),
                      .color = color,
                      .fadesFrom = blend(color, colors.ground, palest),
                      .startsRow = true});
}

/// The rays that have a dot in `range`, from the top down. Requires a colouring by generation.
std::vector<RayLabel> rayLabelsOf(const Results& results, const HeapColors& heapColors, HeapRange range,
                                  const Colors& colors)
{
    // A ray need not start at the origin, so its last dot in view says where it runs.
    constexpr Heap mostSearched = 1 << 16;
    const Heap first = std::max(range.first, range.last - mostSearched);
    const std::span generations = heapColors.generations()->elements();
    std::vector<RayLabel> labels;
    for (const Ray& ray : findRays(results)) {
        Heap heap = range.last;
        while (heap >= first && generations[heap] != labels.size()) --heap;
        if (heap < first) break;
        Heap before = heap - 1;
        while (before >= first && generations[before] != labels.size()) --before;
        const QString slope = QString::fromStdString(ray.label);
        labels.push_back({.slope = ray.slope,
                          .through = {static_cast<double>(heap), results.g()->at(heap)},
                          .gap = static_cast<double>(heap - before),
                          .text = labels.empty() ? QObject::tr("slope %1").arg(slope) : slope,
                          .color = blend(heapColors.ofHeap(heap, colors), colors.text, 0.75)});
    }
    return labels;
}

void labelLosingHeaps(Scene& scene, const Results& results, const Colors& colors, const Progress& progress)
{
    const Dots zeros{.values = results.g(), .filter = results.g(), .wanted = 0};
    Plot& plot = scene.plots[0];
    for (const Dot& dot : listDots(zeros, scene.range, progress))
        plot.labelledHeaps.push_back(static_cast<Heap>(dot.place));
    if (std::ranges::count(scene.legend, colors.losing, &LegendEntry::color) > 0) return;
    plot.layers.push_back({.dots = zeros, .colors = {colors.losing}, .growth = 2, .widensAxis = false});
    scene.legend.push_back({QObject::tr("losing heaps"), colors.losing});
}

/// Unless the view says, they come where they can be read, and nothing else lies under the dots.
void addShadowsIfWanted(Scene& scene, const Results& results, const HeapColors& heapColors, const FigureSpec& spec,
                        const Colors& colors, const Progress& progress)
{
    const View& view = spec.view;
    const bool isBusy = view.logHeaps || view.logValues || view.showsScale || spec.highlight || !spec.grid.empty() ||
                        !spec.pinned.empty() || spec.derived ||
                        std::ranges::any_of(spec.lines, [](const DrawnLine& line) { return line.sequence != nullptr; });
    if (spec.quantities[0] != Quantity::Value || !view.showsShadows.value_or(!isBusy && suitsShadows(scene.range, {})))
        return;
    const HeapRange values = valuesInView(results, scene.range, view, progress);
    if (!view.showsShadows && !suitsShadows(scene.range, values)) return;
    addShadows(scene, results, heapColors, scene.range, values, colors, progress);
    scene.lacksShadows = view.showsShadows.has_value() && !scene.plots[0].shadows;
}

} // namespace

Scene ruleScene(const Results& results, const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    if (spec.view.peels > 0) return peelScene(results, spec, colors, progress);
    // Overlaid rules need the colours to tell them apart.
    const HeapColors heapColors(results, spec.overlaysRules() ? Coloring::None : spec.view.coloring, progress);
    const Dots& dots = heapColors.dots();
    const HeapRange whole{0, spec.plannedLastHeap.value_or(results.lastHeap())};
    const HeapRange range = spec.plannedLastHeap ? whole : rangeWithin(spec.view.range, whole.last, whole);
    const bool isSparse = range.size() <= mostSingleDots;
    Scene scene{.range = range, .legend = heapColors.legend(0, colors, progress), .wholeRange = whole};
    Plot& plot = scene.plots.emplace_back();
    plot.terms = {results.g(), heapColors.generations()};
    plot.layers = isSparse ? heapColors.layers(dots, 0, colors) : heapColors.layersInBins(colors);
    if (spec.overlaysRules()) return scene;

    if (spec.view.coloring != Coloring::Ramp && isCrowded(results, range, progress))
        shadeByDensity(plot.layers, scene.legend, colors);
    if (spec.plannedLastHeap) return scene;
    addShadowsIfWanted(scene, results, heapColors, spec, colors, progress);
    if (spec.view.joinsGenerations && isSparse)
        plot.layers[0].links = linksAlongGenerations(dots, *results.generations(progress), range, progress);
    else if (!plot.shadows)
        plot.layers[0].links = stemsOf(dots, range, progress);
    if (spec.showsLegend && heapColors.generations() && !plot.shadows)
        plot.rays = rayLabelsOf(results, heapColors, range, colors);
    if (spec.view.labelsLosingHeaps && isSparse) labelLosingHeaps(scene, results, colors, progress);
    return scene;
}

} // namespace grundyscope
