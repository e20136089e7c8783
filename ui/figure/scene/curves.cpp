#include "ui/figure/scene/curves.h"

#include "core/analysis/conjecture/conjecture.h"
#include "ui/figure/paint/math_text.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace grundyscope {
namespace {

/// Every heap of a short range, or else some, evenly spread along the axis.
std::vector<Heap> heapsAlong(HeapRange range, bool logarithmic)
{
    constexpr int steps = 1000;
    const AxisScale axis =
        AxisScale::showing({static_cast<double>(range.first), static_cast<double>(range.last)}, logarithmic, steps, 0);
    std::vector<Heap> heaps{range.first};
    for (int step = 1; heaps.back() < range.last; ++step) {
        const Heap next = range.size() <= steps ? 0 : std::llround(axis.numberAt(step));
        heaps.push_back(std::clamp(next, heaps.back() + 1, range.last));
    }
    return heaps;
}

} // namespace

void addCurves(Scene& scene, const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    const std::array inks{colors.text, colors.warning, colors.generations[2], colors.generations[4],
                          colors.generations[1]};
    for (const std::string& text : spec.conjectures) {
        try {
            if (formOfConjecture(text).isCondition) continue;
            const std::vector<Heap> heaps = heapsAlong(scene.range, spec.view.logHeaps);
            const std::vector<double> values =
                curveValues(text, spec.conjectureParameters, spec.results, heaps, progress.quiet());
            Curve curve{{}, inks[scene.curves.size() % inks.size()]};
            for (std::size_t at = 0; at < heaps.size(); ++at) curve.points.emplace_back(heaps[at], values[at]);
            scene.legend.push_back({asMathematics(QString::fromStdString(text)), curve.color, Mark::Dash});
            scene.curves.push_back(std::move(curve));
        } catch (const InputError&) {
            continue; // The fault is named where the text was typed.
        }
    }
}

void paintCurves(QPainter& painter, std::span<const Curve> curves, const PaneLayout& pane)
{
    const QRectF rect = pane.rect;
    const auto isInside = [&](QPointF point) { return point.y() >= rect.top() && point.y() <= rect.bottom(); };
    // An SVG cannot clip, so a line that leaves the pane is cut at its edge.
    const auto cutOff = [&](QPointF point, QPointF other) {
        const double y = std::clamp(point.y(), rect.top(), rect.bottom());
        return isInside(point)
                   ? point
                   : QPointF(other.x() + (point.x() - other.x()) * (y - other.y()) / (point.y() - other.y()), y);
    };
    for (const Curve& curve : curves) {
        QPainterPath path;
        std::optional<QPointF> before;
        for (const QPointF& place : curve.points) {
            const QPointF point = std::isfinite(place.y()) ? pane.pointOf(place.x(), place.y()) : QPointF();
            const bool exists = std::isfinite(place.y()) && std::isfinite(point.y());
            if (exists && before && (isInside(point) || isInside(*before))) {
                if (path.isEmpty() || path.currentPosition() != *before) path.moveTo(cutOff(*before, point));
                path.lineTo(cutOff(point, *before));
            }
            before = exists ? std::optional(point) : std::nullopt;
        }
        painter.strokePath(path, QPen(curve.color, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

} // namespace grundyscope
