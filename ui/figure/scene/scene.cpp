#include "ui/figure/scene/scene.h"

#include "core/base/whole_number.h"
#include "core/sequence/series/derived_series.h"
#include "ui/figure/paint/math_text.h"
#include "ui/figure/scene/scene_parts.h"

#include <QObject>

#include <cmath>

namespace grundyscope {
namespace {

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
        grid.lacksShadows |= scene.lacksShadows;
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
    return asShortMathematics(QString::fromStdString(describe(results.input())), 48);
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

void addHighlight(Scene& scene, const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    std::vector<Layer>& layers = scene.plots[0].layers;
    layers = faded(std::move(layers), 0.22);
    const Dots lit{.values = spec.results->g(), .filter = spec.highlight};
    const bool areLosing = extentsOf(lit, scene.range, progress).values == Extent{0, 0};
    const QColor color = areLosing ? colors.losing : colors.text;
    layers.push_back({.dots = lit, .colors = {color}, .growth = 1.5, .widensAxis = false});
    scene.legend.push_back({spec.highlightLabel, color});
}

/// A series of pick(heap, its bounds). Requires a game with bounds.
SeriesPointer seriesOfBounds(const ResultsPointer& results, Heap (*pick)(Heap, Bounds))
{
    return seriesReadBy(results->lastHeap() + 1, [results, pick](Heap heap, std::span<Term> out) {
        std::vector<Bounds> bounds(out.size());
        results->game()->offers().bounds->read(heap, bounds);
        std::ranges::transform(bounds, out.begin(), [&](Bounds each) { return static_cast<Term>(pick(heap++, each)); });
    });
}

/// Heap 0 has no dots for them, nor has a min above its heap.
void addBounds(Scene& scene, const FigureSpec& spec, const Colors& colors)
{
    const auto add = [&](const char* name, const QColor& color, auto value, auto exists) {
        const Dots dots{.values = seriesOfBounds(spec.results, value), .filter = seriesOfBounds(spec.results, exists)};
        scene.plots[0].layers.push_back({.dots = dots, .colors = {color}, .mark = Mark::Dash, .hasDifference = false});
        scene.legend.push_back({name, color, Mark::Dash});
    };
    add("max(n)", colors.text, [](Heap, Bounds at) { return at.max; }, [](Heap n, Bounds) { return Heap{n > 0}; });
    add(
        "min(n)", colors.faintText, [](Heap n, Bounds at) { return std::min(at.min, n); },
        [](Heap n, Bounds at) { return Heap{at.min <= n}; });
}

/// A pale disc behind each dot, since rings would run together and hide the dots.
void addChanges(Scene& scene, const FigureSpec& spec, const Colors& colors)
{
    const QColor halo = blend(colors.changed, colors.ground, 0.3);
    std::vector<Layer>& layers = scene.plots[0].layers;
    const Dots changed{.values = spec.results->g(), .filter = spec.changes};
    const double growth = scene.range.size() <= 300 ? 6 : 3;
    layers.insert(layers.begin(), {.dots = changed, .colors = {halo}, .growth = growth, .widensAxis = false});
    scene.legend.push_back(
        {.text = QObject::tr("changed by edits"), .color = halo, .shortText = QObject::tr("changed")});
}

void addLitValue(Scene& scene, const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    const SeriesPointer values = scene.peel ? scene.peel->of(spec.results->g()) : spec.results->g();
    const Dots lit{.values = values, .filter = values, .wanted = *spec.litValue};
    const QColor color = lit.wanted == 0 ? colors.losing : colors.text;
    scene.legend.push_back({QObject::tr("value %1").arg(textOf(lit.wanted)), color, Mark::Ring});
    Layer& layer = scene.plots[0].layers.emplace_back(
        Layer{.dots = lit, .colors = {color}, .mark = Mark::Ring, .growth = 5, .widensAxis = false});

    // Many rings run together into a rope.
    constexpr std::size_t mostRings = 40;
    if (scene.range.size() <= mostSingleDots && listDots(lit, scene.range, progress).size() > mostRings) {
        layer.mark = scene.legend.back().mark = Mark::Disc;
        layer.growth = 0.5;
    }
}

void addComparisonsAndMarks(Scene& scene, const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    if (!spec.pinned.empty() && spec.view.stacksPinned) stackPinned(scene, spec, colors, progress);
    if (spec.overlaysRules()) overlayPinned(scene, spec, colors);
    if (spec.highlight && spec.highlight->size() == spec.results->g()->size())
        addHighlight(scene, spec, colors, progress);
    if (spec.view.showsBounds && spec.quantities[0] == Quantity::Value &&
        spec.results->game()->offers().bounds != nullptr)
        addBounds(scene, spec, colors);
    if (spec.quantities[0] == Quantity::Value) addLines(scene, spec, colors, progress);
    if (spec.changes) addChanges(scene, spec, colors);
    if (spec.scale)
        std::ranges::move(markCopies(scene.plots[0], *spec.scale, scene.range, colors, progress),
                          std::back_inserter(scene.legend));
}

/// Returns the largest value that n − g(n) is taken of.
double addPanes(Plot& plot, std::span<const Quantity> quantities, HeapRange range, const Progress& progress)
{
    double largest = 0;
    for (const Quantity quantity : quantities) plot.panes.push_back({quantity});
    for (const Layer& layer : plot.layers) {
        if (!layer.widensAxis) continue;
        Extents extents = extentsOf(layer.dots, range, progress);
        if (layer.isFittedStretched && !extents.values.empty())
            extents.values = {layer.stretch.values(extents.values.least), layer.stretch.values(extents.values.most)};
        for (Pane& pane : plot.panes)
            if (pane.quantity == Quantity::Value || layer.hasDifference) pane.extent.add(extents.of(pane.quantity));
        if (layer.hasDifference) largest = std::max(largest, extents.values.most);
    }
    return largest;
}

/// Lays what the view holds or locks over the extent of the dots.
void fixValueAxis(Plot& plot, Pane& pane, const FigureSpec& spec)
{
    Extent& extent = pane.extent;
    extent.add(spec.heldExtents.of(pane.quantity));
    ValueRange range = pane.quantity == Quantity::Difference ? spec.view.differenceRange : ValueRange();
    if (range == ValueRange() && &pane == plot.panes.data()) range = spec.view.valueRange;
    if (range == ValueRange()) return;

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

} // namespace

Scene composeScene(FigureSpec spec, const Colors& colors, const Progress& progress)
{
    // Once for all plots, as they share the legend.
    spec.view.coloring =
        coloringFor(spec.grid.empty() ? *spec.results : *spec.grid[0].results, spec.view.coloring, progress);

    Scene scene;
    const bool zooms = (spec.zoom && spec.scale) || spec.build;
    if (spec.build) {
        scene = buildScene(spec, colors, progress);
    } else if (zooms) {
        scene = zoomScene(spec, colors, progress);
    } else if (spec.alone && spec.view.peels == 0) {
        scene = aloneScene(spec, colors, progress);
        spec.quantities = {Quantity::Value};
    } else if (spec.arcs && spec.view.peels == 0) {
        scene = arcScene(spec, colors);
        if (spec.litValue) addLitValue(scene, spec, colors, progress);
    } else if (spec.grid.empty()) {
        scene = ruleScene(*spec.results, spec, colors, progress);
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
        if (zooms) continue;
        for (Pane& pane : plot.panes) fixValueAxis(plot, pane, spec);
    }

    scene.logHeaps = spec.view.logHeaps && !zooms;
    scene.logValues = spec.view.logValues && !zooms;
    if (scene.caption.isEmpty()) scene.caption = spec.caption;
    scene.title = spec.title;
    scene.wordsHeight = spec.wordsHeight;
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

FigureSpec specOfSeries(const Results& results, SeriesChoice choice, const View& view, const Progress& progress)
{
    const SeriesPointer series = seriesOf(results, choice, progress);
    if (series->size() == 0)
        throw InputError("there is nothing to plot: the heaps up to N give no " + nameOfTerm(choice));
    const auto terms = std::make_shared<const Results>(results.input(), results.game(), series);
    return {
        .results = terms, .view = plainView(view, Coloring::None), .quantities = {Quantity::Value}, .derived = choice};
}

} // namespace grundyscope
