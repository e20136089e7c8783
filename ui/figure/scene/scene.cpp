#include "ui/figure/scene/scene.h"

#include "core/base/whole_number.h"
#include "core/display/raster/diagonal.h"
#include "core/display/view/bound_dots.h"
#include "core/display/view/view_range.h"
#include "core/sequence/series/derived_series.h"
#include "ui/figure/paint/math_text.h"
#include "ui/figure/scene/coloring.h"
#include "ui/figure/scene/curves.h"
#include "ui/figure/scene/density.h"
#include "ui/figure/scene/peel_scene.h"
#include "ui/figure/scene/ray_labels.h"
#include "ui/figure/scene/scale_frames.h"
#include "ui/figure/scene/zoom_scene.h"

#include <QObject>

namespace grundyscope {
namespace {

/// One rule in the view's colours, with no panes yet.
Scene ruleScene(const Results& results, const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    if (spec.view.peels > 0) return peelScene(results, spec, colors, progress);
    const Coloring coloring = spec.view.coloring;
    const HeapRange whole = results.g()->indices();
    const Dots terms{results.g(), isByGeneration(coloring) ? results.generations(progress) : nullptr};
    const Dots ranked{results.g(), ranksOf(results, coloring, progress)};
    Scene scene{.range = rangeWithin(spec.view.range, whole.last, whole), .wholeRange = whole};
    scene.plots = {{.terms = terms, .layers = coloredLayers(ranked, coloring, 0, colors)}};
    scene.legend = coloringLegend(results, coloring, 0, colors, progress);

    Plot& plot = scene.plots[0];
    if (spec.plannedLastHeap) scene.range = scene.wholeRange = {0, *spec.plannedLastHeap};
    if (coloring != Coloring::Ramp && !spec.overlaysRules() && isCrowded(results, scene.range, progress))
        shadeByDensity(plot.layers, scene.legend, colors);
    if (spec.plannedLastHeap) return scene;
    if (spec.view.joinsGenerations && !spec.overlaysRules() && scene.range.size() <= mostSingleDots)
        plot.layers[0].links = linksAlongGenerations(ranked, *results.generations(progress), scene.range, progress);
    else if (!spec.overlaysRules())
        plot.layers[0].links = stemsOf(ranked, scene.range, progress);
    if (spec.showsLegend && isByGeneration(coloring))
        plot.rays = rayLabelsOf(results, coloring, scene.range, colors, progress);
    return scene;
}

Scene gridScene(const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    Scene grid{.isGrid = true};
    for (const SweptPlot& cell : spec.grid) {
        Scene scene = ruleScene(*cell.results, spec, colors, progress);
        scene.plots[0].name = cell.name;
        if (cell.scale && !scene.peel) {
            markCopies(scene.plots[0], *cell.scale, scene.range, colors, progress);
            scene.plots[0].name += ": " + claimOf(*cell.scale);
        }
        grid.plots.push_back(std::move(scene.plots[0]));
        if (scene.range.last > grid.range.last) grid.range = scene.range;
        if (scene.legend.size() > grid.legend.size()) grid.legend = scene.legend;
    }
    if (spec.view.coloring == Coloring::Ramp) grid.legend = sharedRampLegend(colors);
    if (std::ranges::any_of(grid.plots, [](const Plot& plot) { return !plot.frames.empty(); }))
        grid.legend.push_back({QObject::tr("largest copy, stretched"), outlineColor(colors)});
    return grid;
}

QString nameOf(const Results& results)
{
    constexpr qsizetype longest = 48;
    const QString name = QString::fromStdString(describe(results.input()));
    return asMathematics(name.size() > longest ? name.left(longest - 1) + "…" : name);
}

QString nameOf(const PinnedResults& pinned)
{
    const QString name = nameOf(*pinned.results);
    if (!pinned.firstDifference) return QObject::tr("%1 (the same up to N)").arg(name);
    return QObject::tr("%1 (first differs at heap %2)").arg(name, textOf(*pinned.firstDifference));
}

void stackPinned(Scene& scene, const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    scene.plots[0].name = nameOf(*spec.results);
    for (const PinnedResults& pinned : spec.pinned) {
        Scene own = ruleScene(*pinned.results, spec, colors, progress);
        own.plots[0].name = nameOf(pinned);
        scene.plots.push_back(std::move(own.plots[0]));
        if (own.legend.size() > scene.legend.size()) scene.legend = own.legend;
    }
    if (spec.view.coloring == Coloring::Ramp) scene.legend = sharedRampLegend(colors);
}

/// Rings show every rule. Dots too crowded for rings would blend into colors that the legend lacks, so there a pinned
/// rule is drawn only where it differs.
void overlayPinned(Scene& scene, const FigureSpec& spec, const Colors& colors)
{
    constexpr Heap mostRingedHeaps = 150;
    constexpr std::size_t mostRingedRules = 2;
    const bool drawsRings = scene.range.size() <= mostRingedHeaps && spec.pinned.size() <= mostRingedRules;
    std::vector<Layer>& layers = scene.plots[0].layers;
    scene.legend = {{nameOf(*spec.results), colors.accent}};
    for (std::size_t index = 1; const PinnedResults& pinned : spec.pinned) {
        Layer layer{{pinned.results->g()}, {colors.generations[index % colors.generations.size()]}};
        if (drawsRings) {
            layer.mark = Mark::Ring;
            layer.growth = 0.6 + 3.4 * static_cast<double>(index);
        } else if (pinned.results->lastHeap() == spec.results->lastHeap()) {
            layer.dots.filter = marksOfDifferences(pinned.results->g(), spec.results->g());
        }
        scene.legend.push_back({nameOf(pinned), layer.colors[0], layer.mark});
        layers.insert(layers.begin(), std::move(layer));
        ++index;
    }
    if (!drawsRings) scene.legend.push_back({QObject::tr("where rules agree, the first shows")});
}

void addHighlight(Scene& scene, const FigureSpec& spec, const Colors& colors)
{
    std::vector<Layer>& layers = scene.plots[0].layers;
    layers = faded(std::move(layers), 0.22);
    layers.push_back({.dots = {.values = spec.results->g(), .filter = spec.highlight},
                      .colors = {colors.text},
                      .growth = 1.5,
                      .widensAxis = false});
    scene.legend.push_back({spec.highlightLabel, colors.text});
}

void addBounds(Scene& scene, const FigureSpec& spec, const Colors& colors)
{
    for (const Bound bound : {Bound::Max, Bound::Min}) {
        const QColor color = bound == Bound::Max ? colors.text : colors.faintText;
        scene.plots[0].layers.push_back({boundDots(spec.results, bound), {color}, Mark::Dash, 0, false});
        scene.legend.push_back({bound == Bound::Max ? "max(n)" : "min(n)", color, Mark::Dash});
    }
}

void addRings(Scene& scene, Dots dots, const QColor& color)
{
    scene.plots[0].layers.push_back(
        {.dots = std::move(dots), .colors = {color}, .mark = Mark::Ring, .growth = 5, .widensAxis = false});
}

void addLitValue(Scene& scene, const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    const SeriesPointer values = scene.peel ? scene.peel->of(spec.results->g()) : spec.results->g();
    const Dots lit{.values = values, .filter = values, .wanted = *spec.litValue};
    addRings(scene, lit, colors.text);

    // Many rings run together into a rope.
    constexpr std::size_t mostRings = 40;
    Layer& layer = scene.plots[0].layers.back();
    if (scene.range.size() <= mostSingleDots && listDots(lit, scene.range, progress).size() > mostRings) {
        layer.mark = Mark::Disc;
        layer.growth = 0.5;
    }
    scene.legend.push_back({QObject::tr("value %1").arg(textOf(lit.wanted)), colors.text, layer.mark});
}

void addComparisonsAndMarks(Scene& scene, const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    if (!spec.pinned.empty() && spec.view.stacksPinned) stackPinned(scene, spec, colors, progress);
    if (spec.overlaysRules()) overlayPinned(scene, spec, colors);
    if (spec.highlight && spec.highlight->size() == spec.results->g()->size()) addHighlight(scene, spec, colors);
    if (spec.view.showsBounds && spec.quantities[0] == Quantity::Value &&
        spec.results->game()->offers().bounds != nullptr)
        addBounds(scene, spec, colors);
    if (spec.quantities[0] == Quantity::Value) addCurves(scene, spec, colors, progress);
    if (spec.changes) {
        addRings(scene, {.values = spec.results->g(), .filter = spec.changes}, colors.warning);
        scene.legend.push_back({QObject::tr("changed by edits"), colors.warning, Mark::Ring});
    }
    if (spec.scale)
        for (LegendEntry& entry : markCopies(scene.plots[0], *spec.scale, scene.range, colors, progress))
            scene.legend.push_back(std::move(entry));
}

/// Returns the largest value that n − g(n) is taken of.
double addPanes(Plot& plot, std::span<const Quantity> quantities, HeapRange range, const Progress& progress)
{
    double largest = 0;
    for (const Quantity quantity : quantities) plot.panes.push_back({quantity});
    for (const Layer& layer : plot.layers) {
        if (!layer.widensAxis) continue;
        const Extents extents = extentsOf(layer.dots, range, progress);
        for (Pane& pane : plot.panes)
            if (pane.quantity == Quantity::Value || layer.hasDifference) pane.extent.add(extents.of(pane.quantity));
        if (layer.hasDifference) largest = std::max(largest, extents.values.most);
    }
    return largest;
}

void fixValueRange(Plot& plot, Pane& pane, const ValueRange& range)
{
    if (range == ValueRange()) return;
    Extent& extent = pane.extent;
    const Extent ofDots = extent;
    if (range.least)
        extent = {static_cast<double>(*range.least), std::max(extent.most, static_cast<double>(*range.least + 1))};
    if (range.most)
        extent = {std::min(extent.least, static_cast<double>(*range.most - 1)), static_cast<double>(*range.most)};
    pane.cutsDots = !ofDots.empty() && (ofDots.least < extent.least || ofDots.most > extent.most);
    if (pane.quantity != Quantity::Value) return;

    const auto isOutside = [&](const Dot& dot) { return dot.value < extent.least || dot.value > extent.most; };
    for (Layer& layer : plot.layers)
        std::erase_if(layer.links, [&](const Link& link) { return isOutside(link.from) || isOutside(link.to); });
}

void fixValueAxes(Plot& plot, const FigureSpec& spec)
{
    for (Pane& pane : plot.panes) {
        pane.extent.add(spec.heldExtents.of(pane.quantity));
        if (pane.quantity == Quantity::Difference && spec.view.differenceRange != ValueRange())
            fixValueRange(plot, pane, spec.view.differenceRange);
        else if (&pane == plot.panes.data())
            fixValueRange(plot, pane, spec.view.valueRange);
    }
}

} // namespace

Scene composeScene(const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    Scene scene;
    const bool zooms = spec.zoom && spec.scale;
    if (zooms) {
        scene = zoomScene(spec, colors, progress);
    } else if (spec.arcs && spec.view.peels == 0) {
        scene = arcScene(spec, colors);
        if (spec.litValue) addLitValue(scene, spec, colors, progress);
    } else if (spec.grid.empty()) {
        FigureSpec own = spec;
        // Overlaid rules need the colours to tell them apart.
        if (spec.overlaysRules()) own.view.coloring = Coloring::None;
        scene = ruleScene(*spec.results, own, colors, progress);
        if (!scene.peel) addComparisonsAndMarks(scene, spec, colors, progress);
        if (spec.litValue && spec.peelLeft == 0) addLitValue(scene, spec, colors, progress);
    } else {
        scene = gridScene(spec, colors, progress);
    }

    // Stacked rules are compared in the first quantity alone, or the panes would be slivers.
    const bool isStack = !scene.isGrid && scene.plots.size() > 1;
    const std::span quantities(spec.quantities.data(), isStack ? 1 : spec.quantities.size());
    for (Plot& plot : scene.plots) {
        const double largest = addPanes(plot, quantities, scene.range, progress);
        scene.hidesDiagonal = quantities.size() > 1 && !scene.isGrid && !spec.view.keepsDiagonal &&
                              spec.heldExtents.differences.empty() && differenceIsDiagonal(*spec.results->g(), largest);
        if (scene.hidesDiagonal)
            std::erase_if(plot.panes, [](const Pane& pane) { return pane.quantity == Quantity::Difference; });
        if (!zooms) fixValueAxes(plot, spec);
    }

    scene.logHeaps = spec.view.logHeaps && !zooms;
    scene.logValues = spec.view.logValues && !zooms;
    if (scene.caption.isEmpty()) scene.caption = spec.caption;
    scene.title = spec.title;
    if (spec.derived) {
        scene.placesName = QString::fromStdString(nameOfIndex(*spec.derived));
        scene.valuesName = QString::fromStdString(nameOfTerm(*spec.derived));
    }
    if (!spec.showsLegend) {
        scene.legend.clear();
        scene.verdict.clear();
    }
    return scene;
}

QString textOf(Heap number)
{
    return QString::fromStdString(withCommas(number));
}

} // namespace grundyscope
