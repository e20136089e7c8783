#include "ui/panels/play/heap_board.h"

#include "core/games/option_words.h"
#include "ui/figure/scene/scene.h"
#include "ui/theme/palette.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

#include <cmath>
#include <utility>

namespace grundyscope {
namespace {

/// The move that takes `take` counters from `first` on.
PointedMove moveTaking(Heap first, Heap take, std::size_t heap, Heap size)
{
    const bool isInside = first > 0 && first + take < size;
    return {{heap, take, isInside ? first : 0}, first == 0 && take < size};
}

/// The usual take if it is legal at this counter, or else the least that is.
PointedMove moveInside(Heap counter, Heap usualTake, std::size_t place, const AdvisedHeap& heap)
{
    const auto taking = [&](Heap take) {
        return moveTaking(std::max<Heap>(0, std::min(counter, heap.size - take)), take, place, heap.size);
    };
    if (usualTake > 0 && heap.allows(taking(usualTake))) return taking(usualTake);
    for (const OptionRun& run : heap.options.runs)
        if (const PointedMove move = taking(run.takes(heap.size).first); run.holds(move, heap.size)) return move;
    return taking(heap.options.runs.front().takes(heap.size).first);
}

} // namespace

HeapBoard::HeapBoard(Match& match) : match_(match)
{
    setObjectName("heapBoard");
    setAccessibleName(tr("Heaps on the table"));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    heapButtons_->setCursor(Qt::ArrowCursor);

    connect(&match, &Match::changed, this, &HeapBoard::showState);
    showState();
    followTextSize(*this, [this] {
        setMinimumHeight(scaledWithText(150));
        heapButtons_->setIconSize(scaledWithText({13, 13}));
        heapButtons_->adjustSize();
        layOut();
    });
}

int HeapBoard::comfortableHeight() const
{
    return scaledWithText(qRound(BoardLayout::comfortableHeight(state_->rows.size())));
}

bool HeapBoard::hasRoomFor(const QString& problem) const
{
    return QFontMetricsF(unscaledFont()).horizontalAdvance(problem) + 1 <
           unitsIn(*viewport()).width() - 2 * BoardLayout::margin;
}

void HeapBoard::setExplains(bool explains)
{
    explains_ = explains;
    layOut();
}

void HeapBoard::setPresenting(bool isPresenting)
{
    isPresenting_ = isPresenting;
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
    choice_ = isLegal(move) ? move : Move{move.heap};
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
    const AdvisedHeap& heap = state_->advice->heaps[move.heap];
    const auto asText = QString::fromStdString;
    if (isLegal(move))
        match_.play(move);
    else if (!heap.hasMove())
        emit refused(tr("Heap %1 has no move.").arg(nameOfHeap(move.heap)));
    else if (heap.options.splits())
        emit refused(
            tr("No move leaves %1 of heap %2.").arg(asText(describeLeft(move, heap.size))).arg(nameOfHeap(move.heap)));
    else
        emit refused(tr("From heap %1 you may take %2, not %3.")
                         .arg(nameOfHeap(move.heap))
                         .arg(asText(describeTakes(heap.options, heap.size)), textOf(move.take)));
}

QPointF HeapBoard::pointOf(const Move& move) const
{
    const QRectF track = layout_.track(move.heap);
    const Heap counter = move.splitOff > 0 ? move.splitOff : state_->sizes[move.heap] - move.take;
    const double along = (static_cast<double>(counter) + 0.5) * layout_.pitch(state_->rows[move.heap].start);
    return QPointF(track.left() + along, track.center().y()) * textScale();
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
    layout_ =
        BoardLayout(state_->rows, QSizeF(viewport()->size()) / textScale(), unscaledFont(), explains_, isPresenting_);
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(0, static_cast<int>(std::ceil(layout_.scrollRange())));
    bar->setPageStep(static_cast<int>(layout_.rows().height()));
    bar->setSingleStep(24);
    scrollContentsBy(0, 0);
}

void HeapBoard::refresh()
{
    const QRectF caption = layout_.caption(choice_.heap);
    heapButtons_->move(qRound(layout_.buttonsRight() * textScale()) - heapButtons_->width(),
                       qRound(caption.top() * textScale()) - 1);
    heapButtons_->setVisible(!state_->hasPersonMoved() && !state_->sizes.empty() && layout_.rows().contains(caption));

    const std::optional<Move> aimed = aim();
    if (aimed && aimed->changesHeap() && explains_)
        match_.preview(*aimed, [this, heap = aimed->heap](Nimber valueLeft) {
            preview_ = {heap, valueLeft};
            viewport()->update();
        });
    else
        preview_.reset();
    viewport()->update();
}

std::optional<Move> HeapBoard::aim() const
{
    if (!state_->awaitsPerson()) return std::nullopt;
    if (pointedAt_) return isLegal(*pointedAt_) ? Move(*pointedAt_) : Move{pointedAt_->heap};
    return choice_.changesHeap() || hasFocus() ? std::optional(choice_) : std::nullopt;
}

/// Most heaps are taken from the right, so a counter stands for itself and all to its right. In a heap that splits,
/// the move takes the counters that are dragged over, or with no drag about the chosen take at the pointer.
std::optional<PointedMove> HeapBoard::moveAt(QPointF point) const
{
    const std::optional<std::size_t> place = layout_.heapAt(point);
    if (!place) return std::nullopt;

    const QRectF track = layout_.track(*place);
    const Heap size = state_->sizes[*place];
    const Heap start = state_->rows[*place].start;
    const auto counterAt = [&](QPointF at) { return std::floor((at.x() - track.left()) / layout_.pitch(start)); };
    const double counter = counterAt(point);
    const bool isOnHeap = point.y() >= track.top() && counter >= 0 && counter < static_cast<double>(size);
    const PointedMove move{{*place, isOnHeap ? size - static_cast<Heap>(counter) : 0}};
    if (!state_->advice || !state_->advice->heaps[*place].hasMove()) return move;

    const AdvisedHeap& heap = state_->advice->heaps[*place];
    if (heap.options.splits()) {
        if (!isOnHeap) return move;
        if (!pressedAt_ || counterAt(*pressedAt_) == counter || layout_.heapAt(*pressedAt_) != place)
            return moveInside(static_cast<Heap>(counter), choice_.take, *place, heap);
        const auto [first, last] = std::minmax({static_cast<Heap>(counter), static_cast<Heap>(counterAt(*pressedAt_))});
        return moveTaking(first, last - first + 1, *place, size);
    }

    // On a bar one pixel is many counters, so a point near a legal take counts as that.
    if (!layout_.drawsBar(start) || point.y() < track.top()) return move;
    const Move nearest = moveNearest(counter < 0 ? size : move.take, *place, heap.options, size);
    return std::abs(unitsAt(pointOf(nearest)).x() - point.x()) < 8 ? PointedMove{nearest} : move;
}

void HeapBoard::stepHeap(int rows)
{
    choose({static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(choice_.heap) + rows))});
}

void HeapBoard::stepMove(int direction, bool toEnd)
{
    if (!state_->awaitsPerson()) return;
    const AdvisedHeap& heap = state_->advice->heaps[choice_.heap];
    if (!heap.hasMove()) return play(choice_);

    const OptionRun& last = heap.options.runs.back();
    if (!toEnd) return choose(neighbourOf(choice_, direction, heap.options, heap.size));
    choose(direction > 0 ? last.moveAt(last.left.size() - 1, heap.size, choice_.heap)
                         : heap.options.runs.front().moveAt(0, heap.size, choice_.heap));
}

void HeapBoard::paintEvent(QPaintEvent*)
{
    BoardMarks marks{choice_.heap, hasFocus(), explains_, aim()};
    marks.takesFromLeft = pointedAt_ && pointedAt_->takesFromLeft;
    if (marks.aim && marks.aim->changesHeap() && preview_ && preview_->first == marks.aim->heap)
        marks.valueLeft = preview_->second;
    if (heapButtons_->isVisible()) marks.buttonsLeft = heapButtons_->x() / textScale();

    QPainter painter(viewport());
    painter.scale(textScale(), textScale());
    painter.setFont(unscaledFont());
    paintBoard(painter, *state_, layout_, marks, Colors::of(palette()));
}

void HeapBoard::resizeEvent(QResizeEvent*)
{
    layOut();
    emit resized();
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
    case Qt::Key_Left: return stepMove(1, false);
    case Qt::Key_Right: return stepMove(-1, false);
    case Qt::Key_Home: return stepMove(1, true);
    case Qt::Key_End: return stepMove(-1, true);
    case Qt::Key_Escape: event->setAccepted(choice_.changesHeap()); return choose({choice_.heap});
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: {
        const std::optional<Move> aimed = aim();
        return aimed && aimed->changesHeap() ? play(*aimed)
               : choice_.changesHeap()       ? play(choice_)
                                             : stepMove(-1, true);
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
    const std::optional<PointedMove> move = moveAt(unitsAt(event->position()));
    if (!move || !move->changesHeap() || !state_->awaitsPerson())
        viewport()->unsetCursor();
    else
        viewport()->setCursor(isLegal(*move) ? Qt::PointingHandCursor : Qt::ForbiddenCursor);
    if (std::exchange(pointedAt_, move) != move) refresh();
}

void HeapBoard::mousePressEvent(QMouseEvent* event)
{
    const std::optional<PointedMove> move = moveAt(unitsAt(event->position()));
    if (!move) return;
    const bool isPlay = event->button() == Qt::LeftButton && move->changesHeap();
    if (isPlay && state_->awaitsPerson() && state_->advice->heaps[move->heap].options.splits()) {
        pressedAt_ = unitsAt(event->position());
        return;
    }
    choose({move->heap});
    if (isPlay) play(*move);
}

void HeapBoard::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<PointedMove> move = moveAt(unitsAt(event->position()));
    const std::optional<QPointF> pressedAt = std::exchange(pressedAt_, std::nullopt);
    if (!pressedAt || !move || !move->changesHeap() || layout_.heapAt(*pressedAt) != move->heap) return;
    choose({move->heap});
    play(*move);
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
