#include "core/display/view/view_range.h"
#include "ui/figure/scene/scene_parts.h"

#include <QObject>

#include <cmath>
#include <numeric>

namespace grundyscope {
namespace {

constexpr Heap arcsAtFirst = 14;
constexpr std::size_t mostArcs = 32;
constexpr int sampledArcs = 12;

/// How far to look for a heap that has a source. A rule may give one to only a few heaps in a thousand.
constexpr Heap farthestSearch = 20'000;

/// Which of the recurrences' lines gives this heap its value; their number if none does.
std::size_t classOf(const Recurrences& recurrences, Heap heap)
{
    if (recurrences.inOneLine) return heap >= recurrences.inOneLine->from ? 0 : 1;
    const auto covering =
        std::ranges::find_if(recurrences.byClass, [heap](const Recurrence& one) { return one.covers(heap); });
    return static_cast<std::size_t>(covering - recurrences.byClass.begin());
}

/// Up to `most` heaps of `range`, from its start, whose value comes from an earlier heap.
std::vector<Heap> firstTargets(const Recurrences& recurrences, HeapRange range, std::size_t most)
{
    std::vector<Heap> targets;
    const Heap last = std::min(range.last, range.first + farthestSearch);
    for (Heap heap = range.first; heap <= last && targets.size() < most; ++heap)
        if (const auto source = recurrences.sourceOf(heap); source && *source >= 0 && *source < heap)
            targets.push_back(heap);
    return targets;
}

/// Spread evenly along the axis. Among neighbours the highest is taken, since low dots crowd together.
std::vector<Heap> sampleTargets(const Series& g, const Recurrences& recurrences, HeapRange range, bool logarithmic)
{
    const auto first = static_cast<double>(range.first), last = static_cast<double>(range.last);
    const auto startOf = [&](int slot) {
        const double part = 1.0 * slot / sampledArcs;
        return std::llround(logarithmic ? (first + 1) * std::pow((last + 2) / (first + 1), part) - 1
                                        : std::lerp(first, last + 1, part));
    };
    std::vector<Heap> targets;
    for (int slot = 0; slot < sampledArcs; ++slot) {
        const Heap end = startOf(slot + 1) - 1;
        const std::vector<Heap> near = firstTargets(recurrences, {(startOf(slot) + end + 1) / 2, end}, 8);
        if (!near.empty()) targets.push_back(std::ranges::max(near, {}, [&](Heap heap) { return g.at(heap); }));
    }
    return targets;
}

/// Under a gentle slope the first heaps only copy their neighbours, which shows nothing. This is the first heap
/// whose arc spans a few others, or else the last heap.
Heap firstLongArc(const Recurrences& recurrences, Heap lastHeap)
{
    constexpr Heap leastSpan = 5;
    const auto isShortNear = [&](Heap heap) {
        const std::vector<Heap> next = firstTargets(recurrences, {heap, lastHeap}, 1);
        return !next.empty() && next[0] - *recurrences.sourceOf(next[0]) < leastSpan;
    };
    Heap isShort = -1, isLong = lastHeap;
    while (isLong - isShort > 1) {
        const Heap middle = std::midpoint(isShort, isLong);
        (isShortNear(middle) ? isShort : isLong) = middle;
    }
    return isLong;
}

QString captionOf(std::span<const ValueArc> arcs, bool isSample)
{
    if (arcs.empty()) return QObject::tr("No heap in view takes its value from an earlier one.");
    const auto equation = [](const Dot& dot) {
        return QString("g(%1)\u00A0=\u00A0%2").arg(textOf(static_cast<Heap>(dot.place)), textOf(dot.value));
    };
    const ValueArc& example = *std::ranges::max_element(arcs, {}, [](const ValueArc& arc) { return arc.target.value; });
    const QString caption = QObject::tr("Along an arrow, one value gives the other: %1 gives %2.")
                                .arg(equation(example.source), equation(example.target));
    return isSample ? caption + QObject::tr(" Only some are drawn; zoom in for all.") : caption;
}

} // namespace

HeapRange rangeForArcs(const Recurrences& recurrences, Heap lastHeap)
{
    constexpr Heap fewestHeaps = 16;
    if (const Heap middle = recurrences.inOneLine ? firstLongArc(recurrences, lastHeap) : 0; middle > fewestHeaps)
        return {middle - fewestHeaps / 2, std::min(middle + fewestHeaps, lastHeap)};

    // Every class shows twice, also one that starts late, as it does behind an edit.
    Heap last = fewestHeaps;
    for (const Recurrence& one : recurrences.byClass)
        last = std::max({last, one.target(one.from + 1), one.target(one.from) * 3 / 2});

    const std::vector<Heap> targets = firstTargets(recurrences, {0, lastHeap}, arcsAtFirst);
    if (!targets.empty()) last = std::max({last, targets.back(), targets.front() * 3 / 2});
    return {0, std::min(last, lastHeap)};
}

Scene arcScene(const FigureSpec& spec, const Colors& colors)
{
    const SeriesPointer& g = spec.results->g();
    const Recurrences& recurrences = *spec.arcs;
    const HeapRange range = rangeWithin(spec.view.range, g->size() - 1, g->indices());
    Scene scene{.range = range, .wholeRange = g->indices()};
    const QColor plain = blend(colors.faintText, colors.ground, 0.45);
    const bool colorsDots = range.size() <= mostSingleDots;

    std::vector<QColor> classColors;
    for (const std::string& line : recurrences.lines()) {
        // The last of these colours is grey, which is kept for heaps that follow no recurrence.
        const std::size_t index = classColors.size();
        classColors.push_back(colors.generations[index % (colors.generations.size() - 1)]);
        if (colorsDots || recurrences.inOneLine || recurrences.byClass[index].factor != 0)
            scene.legend.push_back({QString::fromStdString(line).replace('-', u'−'), classColors.back()});
    }

    std::vector<Heap> targets = firstTargets(recurrences, range, mostArcs + 1);
    const bool isSample = targets.size() > mostArcs || range.size() > farthestSearch;
    if (isSample) targets = sampleTargets(*g, recurrences, range, spec.view.logHeaps);
    const auto dotOf = [&](Heap heap) { return Dot{static_cast<double>(heap), g->at(heap)}; };
    const auto colorOf = [&](Heap heap) {
        const std::size_t index = classOf(recurrences, heap);
        return index < classColors.size() ? classColors[index] : plain;
    };
    for (const Heap target : targets) {
        const Heap source = *recurrences.sourceOf(target);
        scene.arcs.push_back({dotOf(source), dotOf(target), colorOf(target), colorOf(source)});
    }
    scene.verdict = captionOf(scene.arcs, isSample);

    Layer layer{.dots = {.values = g}};
    if (colorsDots) {
        layer.dots.ranks = seriesReadBy(g->size(), [recurrences](Heap heap, std::span<Term> out) {
            for (Term& term : out) term = static_cast<Term>(classOf(recurrences, heap++));
        });
        layer.colors = std::move(classColors);
    }
    layer.colors.push_back(plain);
    // A sample of arcs must stand out from the dots that it leaves out.
    if (isSample)
        for (QColor& color : layer.colors) color = blend(color, colors.ground, color == plain ? 1 : 0.4);
    scene.plots = {{.terms = {g}, .layers = {std::move(layer)}}};
    return scene;
}

} // namespace grundyscope
