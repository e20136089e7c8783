#include "ui/panels/play/heap_board.h"

#include "core/study/advice_words.h"
#include "ui/figure/palette.h"
#include "ui/figure/scene.h"
#include "ui/panels/play/match.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QToolBar>

#include <cmath>
#include <utility>

namespace grundyscope {

HeapBoard::HeapBoard(Match& match) : match_(match), heapButtons_(new QToolBar(viewport()))
{
    setObjectName("heapBoard");
    setAccessibleName(tr("Heaps on the table"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(200);
    viewport()->setMouseTracking(true);
    heapButtons_->setObjectName("heapButtons");
    heapButtons_->setIconSize({13, 13});
    heapButtons_->setCursor(Qt::ArrowCursor);

    connect(&match, &Match::changed, this, &HeapBoard::showState);
    connect(&match, &Match::previewed, this, [this](const Move& move, Nimber valueLeft) {
        preview_ = {move.heap, valueLeft};
        viewport()->update();
    });
    showState();
}

void HeapBoard::setExplains(bool explains)
{
    explains_ = explains;
    layOut();
}

void HeapBoard::setHeapActions(const QList<QAction*>& actions)
{
    heapButtons_->addActions(actions);
    heapButtons_->adjustSize();
}

void HeapBoard::choose(Move move)
{
    move.heap = std::min(move.heap, std::max<std::size_t>(1, state_->sizes.size()) - 1);
    choice_ = {move.heap, isLegal(move) ? move.take : 0};
    pointedAt_.reset();

    const QRectF row = layout_.row(choice_.heap);
    const double hidden =
        std::min(0.0, row.top() - layout_.rows().top()) + std::max(0.0, row.bottom() - layout_.rows().bottom());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(hidden));
    refresh();
    emit choiceChanged();
}

void HeapBoard::play(const Move& move)
{
    if (!state_->awaitsPerson()) return;
    const Bounds& takes = state_->advice->heaps[move.heap].takes;
    if (isLegal(move))
        match_.play(move);
    else if (!takes.hasMove())
        emit refused(tr("Heap %1 has no move.").arg(move.heap + 1));
    else
        emit refused(tr("From heap %1 you may take %2, not %3.")
                         .arg(move.heap + 1)
                         .arg(QString::fromStdString(describeTakes(takes)), textOf(move.take)));
}

QPointF HeapBoard::pointOf(const Move& move) const
{
    const QRectF track = layout_.track(move.heap);
    const double counters = static_cast<double>(state_->sizes[move.heap] - move.take) + 0.5;
    return {track.left() + counters * layout_.pitch(state_->setUp.heaps[move.heap].size), track.center().y()};
}

void HeapBoard::showState()
{
    state_ = match_.state();
    preview_.reset();
    setAccessibleDescription(state_->headline() + ". " + state_->subline());
    layOut();

    // The last move may be on a heap that is out of sight.
    const std::size_t heap = state_->moves.empty() ? choice_.heap : state_->moves.back().heap;
    choose({std::exchange(heapToChoose_, std::nullopt).value_or(heap)});
}

void HeapBoard::layOut()
{
    layout_ = BoardLayout(state_->setUp, viewport()->size(), font(), explains_);
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(0, static_cast<int>(std::ceil(layout_.scrollRange())));
    bar->setPageStep(static_cast<int>(layout_.rows().height()));
    bar->setSingleStep(24);
    scrollContentsBy(0, 0);
}

void HeapBoard::refresh()
{
    const QRectF caption = layout_.caption(choice_.heap);
    heapButtons_->move(static_cast<int>(layout_.buttonsRight()) - heapButtons_->width(), qRound(caption.top()) - 1);
    heapButtons_->setVisible(!state_->hasPersonMoved() && !state_->sizes.empty() && layout_.rows().contains(caption));

    const std::optional<Move> aimed = aim();
    if (aimed && aimed->take > 0 && explains_)
        match_.preview(*aimed);
    else
        preview_.reset();
    viewport()->update();
}

bool HeapBoard::isLegal(const Move& move) const
{
    return state_->awaitsPerson() && state_->advice->allows(move);
}

std::optional<Move> HeapBoard::aim() const
{
    if (!state_->awaitsPerson()) return std::nullopt;
    if (pointedAt_) return Move{pointedAt_->heap, isLegal(*pointedAt_) ? pointedAt_->take : 0};
    return choice_.take > 0 || hasFocus() ? std::optional(choice_) : std::nullopt;
}

std::optional<Move> HeapBoard::moveAt(QPointF point) const
{
    const std::optional<std::size_t> heap = layout_.heapAt(point);
    if (!heap) return std::nullopt;

    const QRectF track = layout_.track(*heap);
    const Heap size = state_->sizes[*heap];
    const Heap start = state_->setUp.heaps[*heap].size;
    const double counter = std::floor((point.x() - track.left()) / layout_.pitch(start));
    const bool isOnHeap = point.y() >= track.top() && counter >= 0 && counter < static_cast<double>(size);
    Move move{*heap, isOnHeap ? size - static_cast<Heap>(counter) : 0};

    // On a bar one pixel is many counters, so a point near the legal takes counts as the nearest of them.
    if (layout_.drawsBar(start) && point.y() >= track.top() && state_->advice) {
        const Bounds& takes = state_->advice->heaps[*heap].takes;
        const Heap wanted = counter < 0 ? size : move.take;
        const Move nearest{*heap, std::max(takes.min, std::min(wanted, takes.max))};
        if (takes.hasMove() && std::abs(pointOf(nearest).x() - point.x()) < 8) move = nearest;
    }
    return move;
}

void HeapBoard::stepHeap(int rows)
{
    choose({static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(choice_.heap) + rows))});
}

void HeapBoard::stepTake(int direction, bool toEnd)
{
    if (!state_->awaitsPerson()) return;
    const Bounds& takes = state_->advice->heaps[choice_.heap].takes;
    if (!takes.hasMove()) return play(choice_);

    const Heap end = direction > 0 ? takes.max : takes.min;
    if (toEnd || choice_.take == end) return choose({choice_.heap, end});
    choose({choice_.heap, choice_.take == 0 ? takes.min : choice_.take + direction});
}

void HeapBoard::paintEvent(QPaintEvent*)
{
    BoardMarks marks{choice_.heap, hasFocus(), explains_, aim()};
    if (marks.aim && marks.aim->take > 0 && preview_ && preview_->heap == marks.aim->heap)
        marks.valueLeft = preview_->valueLeft;
    if (heapButtons_->isVisible()) marks.buttonsLeft = heapButtons_->x();

    QPainter painter(viewport());
    paintBoard(painter, *state_, layout_, marks, Colors::of(palette()));
}

void HeapBoard::resizeEvent(QResizeEvent*)
{
    layOut();
}

void HeapBoard::scrollContentsBy(int, int)
{
    layout_.scrollTo(verticalScrollBar()->value());
    pointedAt_.reset();
    refresh();
}

void HeapBoard::keyPressEvent(QKeyEvent* event)
{
    constexpr int rowsPerPage = 5;
    switch (event->key()) {
    case Qt::Key_Up: return stepHeap(-1);
    case Qt::Key_Down: return stepHeap(1);
    case Qt::Key_PageUp: return stepHeap(-rowsPerPage);
    case Qt::Key_PageDown: return stepHeap(rowsPerPage);
    case Qt::Key_Left: return stepTake(1, false);
    case Qt::Key_Right: return stepTake(-1, false);
    case Qt::Key_Home: return stepTake(1, true);
    case Qt::Key_End: return stepTake(-1, true);
    case Qt::Key_Escape: return choose({choice_.heap});
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: {
        const std::optional<Move> aimed = aim();
        return aimed && aimed->take > 0 ? play(*aimed) : choice_.take > 0 ? play(choice_) : stepTake(-1, true);
    }
    default: break;
    }
    if (event->text().size() == 1 && event->text().front().isDigit() && state_->awaitsPerson())
        emit digitTyped(event->text());
    else
        event->ignore();
}

void HeapBoard::mouseMoveEvent(QMouseEvent* event)
{
    const std::optional<Move> move = moveAt(event->position());
    if (!move || move->take == 0 || !state_->awaitsPerson())
        viewport()->unsetCursor();
    else
        viewport()->setCursor(isLegal(*move) ? Qt::PointingHandCursor : Qt::ForbiddenCursor);
    if (std::exchange(pointedAt_, move) != move) refresh();
}

void HeapBoard::mousePressEvent(QMouseEvent* event)
{
    const std::optional<Move> move = moveAt(event->position());
    if (!move) return;
    choose({move->heap});
    if (event->button() == Qt::LeftButton && move->take > 0) play(*move);
}

void HeapBoard::mouseDoubleClickEvent(QMouseEvent*)
{
    // Its first click has played. The second must not play for the other side.
}

void HeapBoard::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(heapButtons_->actions());
    menu->popup(event->globalPos());
}

bool HeapBoard::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        pointedAt_.reset();
        refresh();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace grundyscope
