#include "ui/figure/paint/tag.h"

#include "ui/figure/paint/canvas.h"
#include "ui/figure/paint/layout.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace grundyscope {

QSizeF tagSize(const QString& text)
{
    return {textWidth(text) + 14, figureTextUnits + 10};
}

void paintTag(QPainter& painter, QPointF topLeft, const QString& text, QRectF bounds, const QColor& ground,
              const QColor& ink)
{
    QRectF box(topLeft, tagSize(text));
    box.moveLeft(std::round(std::max(bounds.left(), std::min(box.left(), bounds.right() - box.width()))));
    box.moveTop(std::round(std::max(bounds.top(), std::min(box.top(), bounds.bottom() - box.height()))));
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(box, 4, 4);
    painter.setFont(figureFont(figureTextUnits));
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
}

QPointF clearestPlaceBeside(QPointF point, QSizeF tag, std::span<const QPointF> dots, QRectF bounds)
{
    std::vector<QPointF> corners;
    for (const double top : {point.y() - tag.height() / 2, point.y() - tag.height() - 6, point.y() + 6})
        for (const double left : {point.x() + 14, point.x() - 14 - tag.width()})
            corners.emplace_back(left, std::max(bounds.top(), std::min(top, bounds.bottom() - tag.height())));
    return std::ranges::min(corners, {}, [&](QPointF corner) {
        const QRectF box(corner, tag), covered = box + QMarginsF(4, 4, 4, 4);
        return std::pair(!bounds.contains(box),
                         std::ranges::count_if(dots, [&](QPointF dot) { return covered.contains(dot); }));
    });
}

void paintTagAbove(QPainter& painter, QPointF point, const QString& text, QSize size, const Colors& colors)
{
    const QSizeF tag = tagSize(text);
    const double above = point.y() - tag.height() - 14;
    paintTag(painter, {point.x() - tag.width() / 2, above >= 0 ? above : point.y() + 14}, text,
             QRectF({2, 0}, size - QSize(4, 0)), translucent(colors.text, 0.9), colors.ground);
}

} // namespace grundyscope
