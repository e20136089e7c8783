#include "ui/panels/table/cell_note.h"

#include "ui/theme/palette.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace grundyscope {

CellNote::CellNote(QAbstractItemView& view) : NoteLabel({}, view.viewport()), view_(view)
{
    setObjectName("cellNote");
    setContentsMargins(7, 4, 7, 4);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(view.verticalScrollBar(), &QScrollBar::valueChanged, this, &QWidget::hide);
    connect(view.itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this](QWidget*, QAbstractItemDelegate::EndEditHint hint) {
                if (hint == QAbstractItemDelegate::RevertModelCache) hide();
            });
}

bool CellNote::showAtCursor(const QString& fault)
{
    warn(fault);
    const QRect cell = view_.visualRect(view_.currentIndex());
    const QRect room = view_.viewport()->rect();
    QRect place(0, 0, std::min(fontMetrics().horizontalAdvance(fault) + 18, room.width() - 8), 0);
    place.setHeight(heightForWidth(place.width()));
    place.moveTo(std::max(4, std::min(cell.left(), room.width() - 4 - place.width())), cell.bottom() + 2);
    if (!room.contains(place)) place.moveBottom(cell.top() - 2);

    const bool fits = view_.isVisible() && room.intersects(cell) && room.contains(place);
    setGeometry(place);
    setVisible(fits);
    raise();
    fading_.start();
    return fits;
}

void CellNote::paintEvent(QPaintEvent* event)
{
    const Colors& colors = Colors::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors.warning);
    painter.setBrush(blend(colors.warning, colors.ground, 0.06));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.end();
    NoteLabel::paintEvent(event);
}

} // namespace grundyscope
