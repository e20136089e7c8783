#include "ui/figure/paint/picture_view.h"

#include "ui/theme/text_size.h"

#include <QEvent>
#include <QPainter>

namespace grundyscope {

Medium mediumOf(const QWidget& widget, QSize size)
{
    return {size, widget.devicePixelRatioF() * textScale(), &Colors::of(widget.palette())};
}

PictureView::PictureView(JobMonitor& jobs, const QString& label, JobRunner::Turn turn) : job_(jobs, label, turn)
{
    connect(&job_, &JobRunner::failed, this, [this](const InputError& error) {
        fault_ = error.what();
        if (isOutdated_) redraw();
        emit drawn();
    });
    connect(&job_, &JobRunner::cancelled, this, [this] {
        fault_ = tr("cancelled");
        isOutdated_ = false;
        emit drawn();
    });
}

void PictureView::redraw()
{
    isOutdated_ = true;
    if (!hasContent() || !isVisible()) {
        job_.abandon();
        release(); // Or a hidden tab would keep old terms alive.
    } else if (!job_.isBusy() || !jobIsShort_) {
        isOutdated_ = false;
        draw(mediumOf(*this, unitsIn(*this)));
    }
}

bool PictureView::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool changesMedium = type == QEvent::Resize || type == QEvent::PaletteChange || type == QEvent::FontChange;
    if (changesMedium || (type == QEvent::Show && isOutdated_)) redraw();
    return QWidget::event(event);
}

void PictureView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), Colors::of(palette()).ground);
    painter.scale(textScale(), textScale());
    paintPicture(painter);
}

} // namespace grundyscope
