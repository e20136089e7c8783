#include "ui/widgets/short_column.h"

#include "ui/widgets/screen_room.h"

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
}

QSize ShortColumn::sizeHint() const
{
    const int wanted = column_->hasHeightForWidth() ? column_->heightForWidth(width()) : column_->sizeHint().height();
    return {0, std::min(wanted, mostLines_ * fontMetrics().height())};
}

bool ShortColumn::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest) updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

} // namespace grundyscope
