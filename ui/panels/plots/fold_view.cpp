#include "ui/panels/plots/fold_view.h"

#include "ui/document/document.h"
#include "ui/figure/scene/scene.h"
#include "ui/theme/text_size.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace grundyscope {

FoldView::FoldView(Document& document) : document_(document)
{
    setObjectName("foldView");
    setAccessibleName(tr("g(n), folded into rows of one period"));
    setFocusPolicy(Qt::StrongFocus);
    followTextSize(*this, [this] {
        setMinimumSize(scaledWithText(FoldPicture::leastSize));
        layOut();
    });
}

void FoldView::setSpec(const FigureSpec& spec)
{
    spec_ = spec.fold ? spec : FigureSpec{};
    layOut();
}

void FoldView::layOut()
{
    picture_.reset();
    if (spec_.fold) picture_.emplace(spec_, unitsIn(*this), document_.selectedHeap());
    setAccessibleDescription(picture_ ? picture_->caption() : QString());
    update();
}

bool FoldView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !picture_) return QWidget::event(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const std::optional<Heap> heap = picture_->heapAt(unitsAt(help.pos()));
    QToolTip::showText(
        help.globalPos(),
        heap ? QString("g(%1) = %2").arg(textOf(*heap), textOf(spec_.fold->terms->at(*heap))) : QString(), this);
    return true;
}

void FoldView::paintEvent(QPaintEvent*)
{
    const Colors& colors = Colors::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colors.ground);
    painter.scale(textScale(), textScale());
    if (picture_) picture_->paint(painter, colors);
}

void FoldView::resizeEvent(QResizeEvent*)
{
    layOut();
}

void FoldView::mousePressEvent(QMouseEvent* event)
{
    if (!picture_ || event->button() != Qt::LeftButton) return;
    const std::optional<Heap> heap = picture_->heapAt(unitsAt(event->position()));
    document_.selectHeap(heap == document_.selectedHeap() ? std::nullopt : heap);
}

void FoldView::stepSelection(Heap step)
{
    const std::optional<Heap> selected = document_.selectedHeap();
    const Heap heap = selected ? *selected + step : std::min(spec_.fold->period.start, spec_.fold->lastHeap);
    if (heap >= 0 && heap <= spec_.fold->lastHeap) document_.selectHeap(heap);
}

void FoldView::keyPressEvent(QKeyEvent* event)
{
    if (!spec_.fold) return event->ignore();
    switch (event->key()) {
    case Qt::Key_Left: stepSelection(-1); break;
    case Qt::Key_Right: stepSelection(1); break;
    case Qt::Key_Up: stepSelection(-spec_.fold->period.length); break;
    case Qt::Key_Down: stepSelection(spec_.fold->period.length); break;
    case Qt::Key_Escape: document_.setHighlight(std::nullopt); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace grundyscope
