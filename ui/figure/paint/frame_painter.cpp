#include "ui/figure/paint/frame_painter.h"

#include "ui/figure/paint/canvas.h"

#include <QPainter>

namespace grundyscope {
namespace {

QRectF boxAround(const Frame& frame, const PaneLayout& pane)
{
    const Extent& heights = frame.heights.of(pane.quantity);
    const double room = pane.dotDiameter / 2 + 2.5;
    return QRectF(pane.pointOf(0, heights.most), pane.pointOf(frame.lastPlace, heights.least))
        .adjusted(-room, -room, room, room);
}

/// Only the sides that lie in `view`, and without clipping, which an SVG cannot do.
void paintSides(QPainter& painter, QRectF box, QRectF view)
{
    const QRectF shown = box & view;
    if (box.top() >= view.top()) painter.drawLine(shown.topLeft(), shown.topRight());
    if (box.bottom() <= view.bottom()) painter.drawLine(shown.bottomLeft(), shown.bottomRight());
    if (box.left() >= view.left()) painter.drawLine(shown.topLeft(), shown.bottomLeft());
    if (box.right() <= view.right()) painter.drawLine(shown.topRight(), shown.bottomRight());
}

} // namespace

void paintFrames(QPainter& painter, std::span<const Frame> frames, const PaneLayout& pane, const Colors& colors)
{
    const QRectF view = pane.rect;
    const QFont font = figureFont(figureTextUnits - 1);
    const double tint = 0.2 / static_cast<double>(std::max<std::size_t>(frames.size(), 5));
    double labelsEnd = view.right(), outerTop = view.top();
    for (const Frame& frame : frames) {
        const QRectF box = boxAround(frame, pane);
        if (!box.intersects(view)) continue;

        // Small frames fade away, so that none pops up during a zoom.
        const double strength = frame.opacity * std::clamp((box.width() - 16) / 24, 0.0, 1.0);
        if (strength == 0) continue;
        painter.fillRect(box & view, translucent(colors.accent, tint * strength));
        painter.setPen(QPen(translucent(colors.faintText, 0.8 * strength), 1));
        paintSides(painter, box, view);

        QRectF label(0, 0, QFontMetricsF(font).horizontalAdvance(frame.label), figureTextUnits + 2);
        label.moveBottomRight(box.topRight() - QPointF(2, 0));
        const bool crossesOuter = outerTop > label.top() && outerTop < label.bottom() - 1;
        outerTop = box.top();
        if (pane.quantity != Quantity::Value || crossesOuter || label.right() > labelsEnd || !view.contains(label))
            continue;
        painter.setFont(font);
        painter.setPen(colors.faintText);
        painter.drawText(label, Qt::AlignVCenter | Qt::TextDontClip, frame.label);
        labelsEnd = label.left() - 4;
    }
}

} // namespace grundyscope
