#include "ui/figure/scene/scene_parts.h"

#include <QObject>

#include <cmath>
#include <unordered_map>

namespace grundyscope {

bool suitsShadows(HeapRange heaps, HeapRange values)
{
    constexpr Heap mostShadedValues = 90;
    return heaps.size() <= mostShadedHeaps && values.size() <= mostShadedValues;
}

HeapRange valuesInView(const Results& results, HeapRange heaps, const View& view, const Progress& progress)
{
    const Extent dots = extentsOf({results.g()}, heaps, progress).values;
    return {std::max<Heap>(0, view.valueRange.least.value_or(std::llround(dots.least))),
            view.valueRange.most.value_or(std::llround(dots.most))};
}

void addShadows(Scene& scene, const Results& results, const HeapColors& heapColors, HeapRange heaps, HeapRange values,
                const Colors& colors, const Progress& progress)
{
    const auto shadows = heaps.size() <= mostSingleDots ? shadowsOf(results, heaps, values, progress) : std::nullopt;
    if (!shadows) return;

    const double opacity = colors.ground.lightness() < 128 ? 0.34 : 0.25;
    std::vector<Shade>& shades = scene.plots[0].shadows.emplace();
    std::unordered_map<Term, std::size_t> lastOfValue;
    for (const auto& [value, covered, source] : *shadows) {
        const QColor color =
            translucent(source == Shadow::noHeap ? colors.accent : heapColors.ofHeap(source, colors), opacity);
        // Two that meet would show a seam.
        const auto [last, isFirst] = lastOfValue.try_emplace(value, shades.size());
        if (!isFirst && shades[last->second].heaps.last + 1 == covered.first && shades[last->second].color == color) {
            shades[last->second].heaps.last = covered.last;
            continue;
        }
        last->second = shades.size();
        shades.push_back({value, covered, color});
    }
    scene.legend.insert(scene.legend.begin(), {.text = QObject::tr("shadow: a move reaches this value"),
                                               .color = blend(colors.accent, colors.ground, opacity + 0.05),
                                               .mark = Mark::Bar,
                                               .shortText = QObject::tr("shadows")});
}

} // namespace grundyscope
