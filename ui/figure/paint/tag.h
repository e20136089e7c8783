#pragma once

#include "ui/theme/palette.h"

#include <QRectF>
#include <QString>

#include <span>

class QPainter;

// Labels on a rounded ground, which lie over a picture on the screen.
namespace grundyscope {

QSizeF tagSize(const QString& text);

/// Pushed inside `bounds`.
void paintTag(QPainter& painter, QPointF topLeft, const QString& text, QRectF bounds, const QColor& ground,
              const QColor& ink);

/// The top left corner of a tag beside `point`: within `bounds` if that can be, and where it hides the fewest `dots`.
QPointF clearestPlaceBeside(QPointF point, QSizeF tag, std::span<const QPointF> dots, QRectF bounds);

/// For what the pointer is on, in a picture of `size`. Where there is no room above, it goes below.
void paintTagAbove(QPainter& painter, QPointF point, const QString& text, QSize size, const Colors& colors);

} // namespace grundyscope
