#include "ui/widgets/short_column.h"

#include "ui/widgets/screen_room.h"

#include <QApplication>
#include <QEvent>
#include <QVBoxLayout>

namespace grundyscope {

ShortColumn::ShortColumn(int mostLines, QWidget* parent)
    : QScrollArea(parent), mostLines_(mostLines), column_(new QVBoxLayout(new QWidget))
{
    column_->setContentsMargins({});
    setWidget(column_->parentWidget());
    scrollAsColumn(*this);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(qApp, &QApplication::focusChanged, this, &ShortColumn::showFocusedRow, Qt::QueuedConnection);
}

void ShortColumn::setMostLines(int mostLines)
{
    mostLines_ = mostLines;
    updateGeometry();
}

void ShortColumn::showFocusedRow()
{
    QWidget* row = QApplication::focusWidget();
    while (row != nullptr && row->parentWidget() != widget()) row = row->parentWidget();
    if (row == nullptr) return;
    ensureVisible(0, row->geometry().bottom(), 0, 1);
    ensureVisible(0, row->y(), 0, 1);
}

QSize ShortColumn::sizeHint() const
{
    const int wanted = column_->hasHeightForWidth() ? column_->heightForWidth(width()) : column_->sizeHint().height();
    return {0, std::min(wanted, mostLines_ * fontMetrics().height())};
}

bool ShortColumn::eventFilter(QObject* watched, QEvent* event)
{
    // Wrapped rows are higher in a narrower column.
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) updateGeometry();
    if (event->type() == QEvent::Resize && watched == widget())
        QMetaObject::invokeMethod(this, &ShortColumn::showFocusedRow, Qt::QueuedConnection);
    return QScrollArea::eventFilter(watched, event);
}

} // namespace grundyscope
