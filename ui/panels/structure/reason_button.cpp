#include "ui/panels/structure/reason_button.h"

#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"

#include <QKeyEvent>
#include <QPainter>

namespace grundyscope {
namespace {

constexpr int chevronRoom = 13;

} // namespace

ReasonButton::ReasonButton(const QString& text)
{
    setObjectName("why");
    setText(text);
    setToolTip(tr("See why it holds"));
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);

    setRelativeFont(*this, 0.92);
}

QSize ReasonButton::sizeHint() const
{
    return fontMetrics().size(Qt::TextSingleLine, text()) + QSize(2 * padding + chevronRoom, 2);
}

void ReasonButton::paintEvent(QPaintEvent*)
{
    const Colors& colors = Colors::of(palette());
    const bool isPointedAt = isEnabled() && (underMouse() || isDown());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(colors.accent) : QPen(Qt::NoPen));
    if (isPointedAt) painter.setBrush(blend(colors.accent, palette().window().color(), 0.14));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    const QRect words = rect().adjusted(padding, 0, -padding - chevronRoom, 0);
    painter.setPen(isPointedAt ? colors.accent : colors.faintText);
    painter.drawText(words, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, words.width() + 1));

    painter.translate(width() - padding - 4.5, height() / 2.0 + 0.5);
    if (isChecked()) painter.rotate(90);
    painter.setPen(
        QPen(isEnabled() ? colors.accent : colors.faintText, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-1.6, -3.2}, {1.6, 0}, {-1.6, 3.2}}));
}

void ReasonButton::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: toggle(); break;
    case Qt::Key_Right: setChecked(true); break;
    case Qt::Key_Left: setChecked(false); break;
    default: QAbstractButton::keyPressEvent(event);
    }
}

} // namespace grundyscope
