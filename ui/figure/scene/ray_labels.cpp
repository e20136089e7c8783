#include "ui/figure/scene/ray_labels.h"

#include "core/analysis/findings/scale_and_rays.h"
#include "ui/figure/scene/heap_colors.h"

#include <QFontMetricsF>
#include <QObject>

namespace grundyscope {

std::vector<RayLabel> rayLabelsOf(const Results& results, Coloring coloring, HeapRange range, const Colors& colors,
                                  const Progress& progress)
{
    const std::vector<Ray> rays = findRays(results);
    if (rays.empty()) return {};

    // A ray need not start at the origin, so its last dot in view says where it runs.
    constexpr Heap mostSearched = 1 << 16;
    const auto generations = results.generations(progress);
    const HeapColors heapColors(results, coloring, progress);
    const Heap first = std::max(range.first, range.last - mostSearched);
    std::vector<RayLabel> labels;
    for (const Ray& ray : rays) {
        Heap heap = range.last;
        while (heap >= first && generations->elements()[heap] != labels.size()) --heap;
        if (heap < first) break;
        const QString slope = QString::fromStdString(ray.label);
        labels.push_back({.slope = ray.slope,
                          .through = {static_cast<double>(heap), results.g()->at(heap)},
                          .text = labels.empty() ? QObject::tr("slope %1").arg(slope) : slope,
                          .color = blend(heapColors.ofHeap(heap, colors), colors.text, 0.75)});
    }
    return labels;
}

std::vector<Caption> placeRayLabels(std::span<const RayLabel> rays, const PaneLayout& pane, HeapRange range)
{
    if (rays.empty()) return {};
    const auto yAt = [&](const RayLabel& ray, double x) {
        const double place = pane.placeAt(x);
        return pane.pointOf(place, ray.through.value + ray.slope * (place - ray.through.place)).y();
    };
    const double clearance = pane.dotDiameter / 2 + 1;
    const auto boxOf = [&](const RayLabel& ray, double right) {
        const double width = QFontMetricsF(fontOf(Caption::Style::Plain)).horizontalAdvance(ray.text);
        return QRectF(right - width, yAt(ray, right) - clearance - figureTextUnits, width, figureTextUnits);
    };

    // The top ray ends in the corner, so the column of labels moves left until its own fits.
    const QRectF rect = pane.rect;
    double right = pane.pointOf(static_cast<double>(range.last), 0).x();
    while (boxOf(rays[0], right).top() < rect.top() + 6 && right > rect.center().x()) right -= 2;

    std::vector<Caption> captions;
    for (std::size_t index = 0; index < rays.size(); ++index) {
        const QRectF box = boxOf(rays[index], right);
        if (!rect.contains(box) || (index > 0 && box.top() < yAt(rays[index - 1], box.left()) + clearance)) break;
        captions.push_back({.rect = box, .text = rays[index].text, .color = rays[index].color});
    }
    return captions;
}

} // namespace grundyscope
