#include "ui/panels/plots/fold_view.h"

#include "ui/document/document.h"
#include "ui/theme/text_size.h"

#include <QKeyEvent>
#include <QToolTip>

namespace grundyscope {

FoldView::FoldView(Document& document) : PictureView(document.jobs(), tr("Drawing")), document_(document)
{
    setObjectName("foldView");
    setAccessibleName(tr("g(n), folded into rows of one period"));
    setFocusPolicy(Qt::StrongFocus);
    followTextSize(*this, [this] { setMinimumSize(scaledWithText(leastFigureSize)); });
}

void FoldView::setSpec(std::optional<FoldSpec> spec)
{
    spec_ = std::move(spec);
    redraw();
}

void FoldView::draw(const Medium& medium)
{
    setAccessibleDescription(picture_.emplace(*spec_, medium).caption());
    update();
}

void FoldView::paintPicture(QPainter& painter)
{
    if (picture_) picture_->paint(painter);
}

bool FoldView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !picture_) return PictureView::event(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const std::optional<Heap> heap = picture_->heapAt(unitsAt(help.pos()));
    const QString tip = heap ? QString("g(%1) = %2").arg(textOf(*heap), textOf(spec_->fold.terms->at(*heap))) : "";
    QToolTip::showText(help.globalPos(), tip, this);
    return true;
}

void FoldView::mousePressEvent(QMouseEvent* event)
{
    if (!picture_ || event->button() != Qt::LeftButton) return;
    const std::optional<Heap> heap = picture_->heapAt(unitsAt(event->position()));
    document_.selectHeap(heap == document_.selectedHeap() ? std::nullopt : heap);
}

void FoldView::keyPressEvent(QKeyEvent* event)
{
    if (!spec_) return event->ignore();
    const auto step = [this, &fold = spec_->fold](Heap heaps) {
        const std::optional<Heap> selected = document_.selectedHeap();
        const Heap heap = selected ? *selected + heaps : std::min(fold.period.start, fold.lastHeap);
        if (heap >= 0 && heap <= fold.lastHeap) document_.selectHeap(heap);
    };
    switch (event->key()) {
    case Qt::Key_Left: return step(-1);
    case Qt::Key_Right: return step(1);
    case Qt::Key_Up: return step(-spec_->fold.period.length);
    case Qt::Key_Down: return step(spec_->fold.period.length);
    case Qt::Key_Escape: return document_.setHighlight(std::nullopt);
    default: PictureView::keyPressEvent(event);
    }
}

} // namespace grundyscope
