#include "ui/panels/lane/lane_grips.h"

#include "core/formula/forms/line.h"
#include "ui/figure/paint/ink.h"
#include "ui/figure/paint/tag.h"

#include <QPainter>

#include <cmath>

namespace grundyscope {
namespace {

/// The numbers of the points that are in view.
HeapRange pointsInView(const OctaveShape& shape, HeapRange heaps)
{
    HeapRange points{shape.pointNearest(heaps.first), shape.pointNearest(heaps.last)};
    if (shape.placeOf(points.first) < static_cast<double>(heaps.first)) ++points.first;
    if (shape.placeOf(points.last) > static_cast<double>(heaps.last + 1)) --points.last;
    return points;
}

void paintKnob(QPainter& painter, QPointF centre, double diameter, const QColor& color, const Colors& colors)
{
    paintMarks(painter, {{centre}, colors.ground, Mark::Disc, diameter});
    paintMarks(painter, {{centre}, color, Mark::Ring, diameter, diameter / 5});
}

/// The last octave in view is the one to shape, and its echoes in the others are smaller.
void paintOctave(QPainter& painter, Bound bound, const OctaveShape& shape, const LanePicture& lane,
                 const Colors& colors)
{
    const HeapRange points = pointsInView(shape, lane.range);
    if (points.empty()) return;
    const Heap count = std::ssize(shape.shares), firstOwn = std::max(points.first, points.last - count);
    const auto centreOf = [&](Heap point) { return octavePointOf(bound, shape, point, lane).centre; };
    if (points.size() > count) {
        const QRectF rect = lane.pane.rect;
        const QRectF band(QPointF(centreOf(firstOwn).x(), rect.top()),
                          QPointF(centreOf(points.last).x(), rect.bottom()));
        painter.fillRect(band, translucent(colors.accent, 0.07));
        const QString name = QObject::tr("one octave, ×%1").arg(QString::fromStdString(shape.factor.text()));
        if (band.width() > textWidth(name) + 12)
            paintCaption(painter,
                         {band.adjusted(6, 1, 0, 0), name, Caption::Style::Small, colors.faintText, Qt::AlignLeft},
                         colors);
    }
    constexpr double leastSpacing = 7;
    for (Heap point = points.last; point >= points.first; --point) {
        const QPointF centre = centreOf(point);
        if (point < points.last && centreOf(point + 1).x() - centre.x() < leastSpacing) break;
        if (point >= firstOwn)
            paintKnob(painter, centre, 11, colors.accent, colors);
        else
            paintMarks(painter, {{centre}, colors.accent, Mark::Disc, 5});
    }
}

} // namespace

std::optional<Grip> lineEndOf(Bound bound, const LanePicture& lane, const LaneEditor& editor)
{
    const std::optional<Shape::Linear> line = editor.lineOf(bound);
    if (!line || line->slope < 0) return std::nullopt;
    const Heap heap = lane.range.last;
    const double take = std::clamp<double>(heightAt(*line, heap), bound == Bound::Min ? 1 : 0, heap);
    return Grip{Grip::Kind::LineEnd, bound, heap, lane.pane.pointOf(heap, std::min(take, lane.topTake))};
}

Grip octavePointOf(Bound bound, const OctaveShape& shape, Heap point, const LanePicture& lane)
{
    const double place = shape.placeOf(point);
    return {Grip::Kind::OctavePoint, bound, point,
            lane.pane.pointOf(place, std::clamp(place * shape.shareOf(point), 0.0, lane.topTake))};
}

Grip octavePointNear(double x, Bound bound, const OctaveShape& shape, const LanePicture& lane)
{
    const HeapRange points = pointsInView(shape, lane.range);
    const Heap point = shape.pointNearest(std::min<double>(lane.pane.placeAt(x), lane.range.last));
    return octavePointOf(bound, shape, points.empty() ? point : std::clamp(point, points.first, points.last), lane);
}

Grip gripAt(QPointF point, const LanePicture& lane, const LaneEditor& editor)
{
    constexpr double reach = 9, preferenceForMax = 4;
    const auto distanceTo = [&](Bound bound) { return std::abs(lane.edgeAt(bound, point.x()).y() - point.y()); };
    std::optional<Grip> handle;
    for (double nearest = reach; const Bound bound : {Bound::Max, Bound::Min}) {
        const std::optional<Grip> end = lineEndOf(bound, lane, editor);
        if (!end || QLineF(end->centre, point).length() >= nearest) continue;
        nearest = QLineF(end->centre, point).length();
        handle = end;
    }
    if (handle) return *handle;

    const Bound bound = distanceTo(Bound::Max) <= distanceTo(Bound::Min) + preferenceForMax ? Bound::Max : Bound::Min;
    if (const std::optional<OctaveShape> shape = editor.octaveOf(bound))
        return octavePointNear(point.x(), bound, *shape, lane);
    return {Grip::Kind::Edge, bound, lane.columnAt(point.x()).heaps.last, lane.edgeAt(bound, point.x())};
}

std::string lineEndingAt(double y, Bound bound, const Shape::Linear& before, const LanePicture& lane)
{
    constexpr double slack = 1.2;
    const auto heap = static_cast<double>(lane.range.last);
    const bool staysLevel = before.slope == 0 && heightAt(before, 1) > (bound == Bound::Min ? 1 : 0);
    if (staysLevel) return std::to_string(std::llround(std::clamp(lane.pane.heightAt(y), 1.0, heap)));
    if (bound == Bound::Min && lane.pane.heightAt(y) <= 1) return lineFormula(bound, {0, 1});
    const double least = std::clamp(lane.pane.heightAt(y + slack) / heap, 0.0, 1.0);
    const double most = std::max(lane.pane.heightAt(y - slack) / heap, least + 1e-9);
    return lineFormula(bound, simplestFractionBetween(least, most));
}

void paintGrips(QPainter& painter, const LanePicture& lane, const LaneEditor& editor, const Colors& colors)
{
    for (const Bound bound : {Bound::Min, Bound::Max}) {
        if (const std::optional<Grip> end = lineEndOf(bound, lane, editor))
            paintKnob(painter, end->centre, 11, bound == Bound::Max ? colors.accent : colors.faintText, colors);
        if (const std::optional<OctaveShape> shape = editor.octaveOf(bound))
            paintOctave(painter, bound, *shape, lane, colors);
    }
}

void paintGripInHand(QPainter& painter, const Grip& grip, const QString& words, QSize size, const Colors& colors)
{
    paintMarks(painter, {{grip.centre}, colors.text, Mark::Ring, grip.kind == Grip::Kind::Edge ? 9.0 : 15.0, 1.6});
    paintTagAbove(painter, grip.centre, words, size, colors);
}

} // namespace grundyscope
