#include "core/display/view/view_range.h"
#include "core/sequence/series/derived_series.h"
#include "ui/figure/paint/math_text.h"
#include "ui/figure/scene/scene_parts.h"

#include <cmath>

namespace grundyscope {
namespace {

/// Every heap of a short range, or else some, evenly spread along the axis.
std::vector<Heap> heapsAlong(HeapRange range, bool logarithmic)
{
    constexpr int steps = 1000;
    const AxisScale axis = AxisScale::showing(Extent::of(range), logarithmic, steps, 0);
    std::vector<Heap> heaps{range.first};
    for (int step = 1; heaps.back() < range.last; ++step) {
        const Heap next = range.size() <= steps ? 0 : std::llround(axis.numberAt(step));
        heaps.push_back(std::clamp(next, heaps.back() + 1, range.last));
    }
    return heaps;
}

Layer layerOfSequence(const CalculatedPointer& sequence, const QColor& color)
{
    const auto [series, base, unit] = fitIntoSeries(sequence);
    const Heap first = sequence->indices().first;
    return {.dots = {.values = series,
                     .filter = first == 0 ? nullptr : marksWhere(series, [first](Heap n, Term) { return n >= first; })},
            .colors = {color},
            .hasDifference = false,
            .stretch = {.values = {static_cast<double>(unit), static_cast<double>(base)}},
            .isFittedStretched = true};
}

QString labelOfLine(const std::string& text)
{
    return asShortMathematics(QString::fromStdString(text).simplified(), 60);
}

/// One that is wrong is left out: its fault is named where it was typed.
void addCurve(Scene& scene, const DrawnLine& line, const FigureSpec& spec, const Colors& colors,
              const Progress& progress)
{
    try {
        const std::vector<Heap> heaps = heapsAlong(scene.range, spec.view.logHeaps);
        const std::vector<double> values =
            curveValues(line.text, spec.lineParameters, *spec.scope, heaps, progress.quiet());
        Curve& curve = scene.curves.emplace_back(Curve{{}, colorOfLine(line.index, colors)});
        for (std::size_t at = 0; at < heaps.size(); ++at) curve.points.emplace_back(heaps[at], values[at]);
        scene.legend.push_back({labelOfLine(line.text), curve.color, Mark::Dash});
    } catch (const InputError&) {
        return;
    }
}

} // namespace

QColor colorOfLine(std::size_t index, const Colors& colors)
{
    const std::array inks{colors.text, colors.changed, colors.generations[6], colors.generations[4],
                          colors.generations[2]};
    return inks[index % inks.size()];
}

void addLines(Scene& scene, const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    constexpr Heap mostRingedHeaps = 300;
    for (const DrawnLine& line : spec.lines) {
        if (!line.sequence) addCurve(scene, line, spec, colors, progress);
        if (!line.sequence || spec.alone) continue;
        Layer& layer =
            scene.plots[0].layers.emplace_back(layerOfSequence(line.sequence, colorOfLine(line.index, colors)));
        if (scene.range.size() <= mostRingedHeaps) { // So that a dot of g at the same place still shows.
            layer.mark = Mark::Ring;
            layer.growth = 2.5;
        }
        scene.legend.push_back({labelOfLine(line.text), layer.colors[0], layer.mark});
    }
}

Scene aloneScene(const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    const HeapRange whole = spec.alone->indices();
    Scene scene{.range = rangeWithin(spec.view.range, spec.results->lastHeap(), whole),
                .plots = {{.layers = {layerOfSequence(spec.alone, colors.accent)}}},
                .valuesName = labelOfLine(spec.alone->text()),
                .alone = spec.alone,
                .wholeRange = whole};
    addLines(scene, spec, colors, progress);
    return scene;
}

} // namespace grundyscope
