#include "ui/figure/scene/density.h"

#include "core/display/raster/density.h"
#include "core/sequence/series/summary.h"

#include <QObject>

namespace grundyscope {

bool isCrowded(const Results& results, HeapRange range, const Progress& progress)
{
    constexpr Heap heapsPerValue = 50;
    constexpr Nimber mostValues = 1 << 14;
    if (range.size() <= mostSingleDots || results.game()->offers().allowsAllWithinBounds) return false;
    const Nimber largest =
        summarize(*results.g(), {range.first, std::min(range.last, results.lastHeap())}, progress.quiet()).largest;
    return largest < mostValues && largest * heapsPerValue < range.size();
}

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

} // namespace grundyscope
