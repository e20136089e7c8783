#include "ui/theme/flat_shapes.h"

#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"

namespace grundyscope::flat {

bool isIn(const QStyleOption& option, QStyle::StateFlag state)
{
    return option.state.testFlag(state);
}

QColor accentWash(const QStyleOption& option)
{
    return blend(option.palette.highlight().color(), option.palette.base().color(), 0.16);
}

void drawRounded(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& edge, double radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

QColor edgeOf(const QStyleOption& option)
{
    if (!isIn(option, QStyle::State_Enabled)) return option.palette.mid().color();
    return (isIn(option, QStyle::State_HasFocus) ? option.palette.highlight() : option.palette.dark()).color();
}

QBrush buttonFill(const QStyleOption& option, const QBrush& resting)
{
    if (!isIn(option, QStyle::State_Enabled)) return resting;
    if (isIn(option, QStyle::State_Sunken)) return option.palette.mid();
    if (isIn(option, QStyle::State_On)) return accentWash(option);
    return isIn(option, QStyle::State_MouseOver) ? option.palette.midlight() : resting;
}

void drawRuleUnder(QPainter& painter, const QStyleOption& option)
{
    painter.fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, option.palette.mid());
}

void drawStroke(QPainter& painter, const QPolygonF& points, const QBrush& ink, double width)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

namespace {

/// While it lives, the painter draws round `centre`, and as much larger as the text is.
class GrownWithText {
public:
    GrownWithText(QPainter& painter, QPointF centre) : painter_(painter)
    {
        painter.save();
        painter.translate(centre);
        painter.scale(textScale(), textScale());
        painter.translate(-centre);
    }
    GrownWithText(const GrownWithText&) = delete;
    GrownWithText& operator=(const GrownWithText&) = delete;
    ~GrownWithText() { painter_.restore(); }

private:
    QPainter& painter_;
};

} // namespace

void drawChevron(QPainter& painter, const QStyleOption& option, const QRectF& rect, double rise)
{
    const GrownWithText grown(painter, rect.center());
    const QPolygonF chevron({QPointF(-3, rise), QPointF(0, -rise), QPointF(3, rise)});
    drawStroke(painter, chevron.translated(rect.center()), option.palette.buttonText(), 1.3);
}

void drawFlatTab(QPainter& painter, const QStyleOption& option)
{
    const QRect& rect = option.rect;
    if (isIn(option, QStyle::State_MouseOver)) painter.fillRect(rect, option.palette.midlight());
    drawRuleUnder(painter, option);
    if (isIn(option, QStyle::State_Selected))
        painter.fillRect(rect.left() + 6, rect.bottom() - 1, rect.width() - 12, 2, option.palette.highlight());
}

void drawFlatSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle)
{
    const QPointF centre(handle.center().x(), QRectF(option.rect).center().y());
    const QBrush ink = isIn(option, QStyle::State_Enabled) ? option.palette.highlight() : option.palette.dark();
    QRectF track(option.rect.left() + 2, centre.y() - 2.5, option.rect.width() - 4, 5);
    drawRounded(painter, track, option.palette.dark(), Qt::NoPen, 2);
    track.setRight(centre.x());
    drawRounded(painter, track, ink, Qt::NoPen, 2);
    const QBrush knob = isIn(option, QStyle::State_HasFocus) ? ink : option.palette.base();
    const GrownWithText grown(painter, centre);
    drawRounded(painter, QRectF(centre - QPointF(6.5, 6.5), QSizeF(13, 13)), knob, QPen(ink, 1.6), 6);
}

void drawTickBox(QPainter& painter, const QStyleOption& option, bool isRound)
{
    const bool isOn = isIn(option, QStyle::State_On);
    const QRectF box(QRectF(option.rect).center() - QPointF(7, 7), QSizeF(14, 14));
    const GrownWithText grown(painter, box.center());
    const QPalette& palette = option.palette;
    const QBrush& live = isOn ? palette.highlight() : palette.placeholderText();
    const QBrush& ink = isIn(option, QStyle::State_Enabled) ? live : palette.dark();
    drawRounded(painter, box, isOn ? ink : palette.base(), ink.color(), isRound ? 7 : 3);
    if (!isOn) return;
    if (isRound) return drawRounded(painter, box.adjusted(4, 4, -4, -4), palette.base());

    const QPolygonF tick({QPointF(3.6, 7.2), QPointF(6, 9.7), QPointF(10.4, 4.5)});
    drawStroke(painter, tick.translated(box.topLeft()), palette.base(), 1.7);
}

} // namespace grundyscope::flat
