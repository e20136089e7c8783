#include "ui/figure/paint/canvas.h"
#include "ui/figure/paint/layout.h"
#include "ui/figure/paint/marks.h"
#include "ui/figure/scene/arcs.h"

#include <QFontMetricsF>
#include <QMap>
#include <QObject>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace grundyscope {
namespace {

QPointF directionOf(QPointF from, QPointF to)
{
    return (to - from) / std::max(QLineF(from, to).length(), 1e-9);
}

/// Bowed upward, but not out of `room`. It stops `gap` short of both ends.
void paintArrow(QPainter& painter, QPointF from, QPointF to, double gap, const QRectF& room, const QColor& color)
{
    const double length = QLineF(from, to).length();
    const QPointF along = directionOf(from, to);
    // A level arrow must clear the dots between its ends; a slanted one would run into them if it bowed much.
    const bool isLevel = std::abs(to.y() - from.y()) < 2 * gap;
    const double bulge = isLevel ? std::clamp(length * 0.2, 16.0, 40.0) : std::min(length * 0.06, 14.0);
    QPointF bow = (from + to) / 2 + QPointF(along.y(), -along.x()) * bulge;
    bow = {std::max(bow.x(), room.left()), std::max(bow.y(), room.top() - figureTextUnits)};

    constexpr double headLength = 7, headWidth = 2.8;
    const QPointF heading = directionOf(bow, to), across(-heading.y(), heading.x());
    const QPointF tip = to - heading * gap, neck = tip - heading * headLength;
    QPainterPath shaft(from + directionOf(from, bow) * gap);
    shaft.quadTo(bow, neck);
    painter.strokePath(shaft, QPen(color, 1.3, Qt::SolidLine, Qt::FlatCap));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({tip, neck + across * headWidth, neck - across * headWidth}));
}

/// Writes labels beside dots, and leaves out one that would cover another.
class DotLabels {
public:
    DotLabels(QPainter& painter, const QRectF& room, double gap, const QColor& ground)
        : painter_(painter), room_(room), gap_(gap), ground_(ground)
    {
        ground_.setAlphaF(0.85F);
    }

    void write(QPointF dot, const QString& text)
    {
        const QSizeF size(QFontMetricsF(painter_.font()).horizontalAdvance(text) + 2, figureTextUnits);
        const QPointF below(-size.width() / 2, gap_), right(gap_, 2 - size.height() / 2);
        for (const QPointF offset : {below, right, below - QPointF(size.width() / 2, 0)}) {
            const QRectF box(dot + offset, size);
            if (!room_.contains(box) ||
                std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            painter_.fillRect(box.adjusted(0, 1, 0, -1), ground_);
            painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
            taken_.push_back(box);
            return;
        }
    }

private:
    QPainter& painter_;
    QRectF room_;
    double gap_;
    QColor ground_;
    std::vector<QRectF> taken_;
};

} // namespace

void paintArcs(QPainter& painter, std::span<const ValueArc> arcs, const PaneLayout& pane, const Colors& colors)
{
    if (pane.quantity != Quantity::Value) return;
    const QRectF room = pane.rect;
    const double diameter = std::max(pane.dotDiameter, 5.0), gap = diameter / 2 + 1;
    const auto pointOf = [&](const Dot& dot) { return pane.pointOf(dot.place, dot.value); };

    QMap<Heap, std::pair<QPointF, QString>> labels;
    for (const ValueArc& arc : arcs) {
        const QPointF from = pointOf(arc.source), to = pointOf(arc.target);
        if (!room.contains(to)) continue;
        const auto source = static_cast<Heap>(arc.source.place), target = static_cast<Heap>(arc.target.place);
        if (room.contains(from)) {
            paintArrow(painter, from, to, gap, room, arc.color);
            paintMarks(painter, {{from}, arc.sourceColor, Mark::Disc, diameter});
            paintMarks(painter, {{to}, arc.color, Mark::Disc, diameter});
            if (!labels.contains(source)) labels[source] = {from, textOf(source)};
            labels[target] = {to, textOf(target)};
        } else {
            constexpr double stubLength = 44;
            paintArrow(painter, {std::max(room.left(), to.x() - stubLength), to.y()}, to, gap, room, arc.color);
            labels[target] = {to, QObject::tr("from %1").arg(textOf(source))};
        }
    }

    painter.setFont(figureFont(figureTextUnits - 2));
    painter.setPen(blend(colors.text, colors.ground, 0.85));
    DotLabels writer(painter, room.adjusted(0, 0, figureTextUnits, 0), gap, colors.ground);
    for (const auto& [point, text] : std::as_const(labels)) writer.write(point, text);
}

} // namespace grundyscope
