#include "ui/widgets/heading.h"

#include <QPainter>
#include <QStyleOptionTab>

namespace grundyscope {

Heading::Heading(const QString& title) : QLabel(title)
{
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    setFont(strong);
    setIndent(10);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize Heading::sizeHint() const
{
    QStyleOptionTab tab;
    tab.initFrom(this);
    const int padding = style()->pixelMetric(QStyle::PM_TabBarTabVSpace, &tab, this);
    return {QLabel::sizeHint().width(), fontMetrics().height() + padding};
}

void Heading::paintEvent(QPaintEvent* event)
{
    QLabel::paintEvent(event);
    QPainter(this).fillRect(0, height() - 1, width(), 1, palette().mid());
}

} // namespace grundyscope
