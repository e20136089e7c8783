#pragma once

#include <QPainter>
#include <QStyleOption>

/// The colours and shapes that FlatStyle builds its controls from.
namespace grundyscope::flat {

bool isIn(const QStyleOption& option, QStyle::StateFlag state);

QColor accentWash(const QStyleOption& option);
QColor edgeOf(const QStyleOption& option);
QBrush buttonFill(const QStyleOption& option, const QBrush& resting);

void drawRounded(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& edge = Qt::NoPen,
                 double radius = 4);
void drawStroke(QPainter& painter, const QPolygonF& points, const QBrush& ink, double width);
void drawRuleUnder(QPainter& painter, const QStyleOption& option);

/// It points up if `rise` is positive, else down.
void drawChevron(QPainter& painter, const QStyleOption& option, const QRectF& rect, double rise);

void drawFlatTab(QPainter& painter, const QStyleOption& option);
void drawFlatSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle);
void drawTickBox(QPainter& painter, const QStyleOption& option, bool isRound);

} // namespace grundyscope::flat
