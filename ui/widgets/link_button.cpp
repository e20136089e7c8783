#include "ui/widgets/link_button.h"

#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"

#include <QPainter>

namespace grundyscope {

LinkButton::LinkButton(const QString& name, const QString& text, const QString& tip)
{
    setObjectName(name);
    setText(text);
    setToolTip(tip);
    setAccessibleDescription(tip);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);

    setRelativeFont(*this, 0.92);
}

void LinkButton::showOnlyWhenNear()
{
    showsOnlyWhenNear_ = true;
    parentWidget()->setAttribute(Qt::WA_Hover); // So that it is painted again as the pointer comes and goes.
}

QSize LinkButton::sizeHint() const
{
    return fontMetrics().size(Qt::TextSingleLine, text()) + QSize(12, 4);
}

void LinkButton::paintEvent(QPaintEvent*)
{
    if (showsOnlyWhenNear_ && !hasFocus() && !parentWidget()->underMouse()) return;

    const Colors& colors = Colors::of(palette());
    const QColor ink = isEnabled() ? colors.accent : colors.faintText;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    painter.setPen(hasFocus() ? QPen(isChecked() ? colors.text : ink) : QPen(Qt::NoPen));
    if (isChecked())
        painter.setBrush(ink);
    else if (isEnabled() && (underMouse() || isDown()))
        painter.setBrush(blend(ink, palette().window().color(), 0.14));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    painter.setPen(isChecked() ? colors.ground : ink);
    painter.drawText(rect(), Qt::AlignCenter, text());
}

} // namespace grundyscope
