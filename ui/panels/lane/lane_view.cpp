#include "ui/panels/lane/lane_view.h"

#include "ui/theme/text_size.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace grundyscope {

LaneView::LaneView(Document& document, LaneEditor& editor, const FigureView& plots)
    : PictureView(document.jobs(), tr("Drawing the rule")), document_(document), editor_(editor), plots_(plots)
{
    setObjectName("lane");
    setAccessibleName(tr("The rule as a ribbon from min to max"));
    setAccessibleDescription(tr("Left and Right choose a heap, Up and Down change its bound, and Shift with Left or "
                                "Right draws. M changes between max and min."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&plots, &FigureView::laidOut, this, &LaneView::redraw);
    connect(&document, &Document::stateChanged, this, [this] {
        if (document_.problem()) update();
    });
    connect(&editor, &LaneEditor::interrupted, this, &LaneView::endGesture);
}

bool LaneView::sharesAxis() const
{
    return !plots_.figure().scene.peel && !plots_.spec().zoom;
}

void LaneView::draw(const Medium& medium)
{
    if (!sharesAxis() && !picture_.image.isNull() && picture_.image.size() == medium.size * medium.pixelRatio)
        return update();
    HeapRange range = plots_.figure().scene.range;
    range.last = std::min(range.last, editor_.rule()->lastHeap());
    startJob(
        true,
        [rule = *editor_.rule(), above = plots_.figure().layout.panes.back(), range, top = heldTop_,
         medium](const Progress& progress) { return drawLane(rule, above, range, top, medium, progress); },
        [this](LanePicture picture, bool) {
            const bool hasMoved = picture.range != picture_.range;
            picture_ = std::move(picture);
            if (hasMoved && !drag_) inHand_.reset();
            if (inHand_ && !drawnTake_ && !picture_.columns.empty()) hold(*inHand_);
            update();
        });
}

void LaneView::paintPicture(QPainter& painter)
{
    if (picture_.image.isNull()) return;
    const Colors& colors = Colors::of(palette());
    if (!sharesAxis() || document_.problem() || !fault().isEmpty()) painter.setOpacity(0.25);
    painter.drawImage(QRectF({}, QSizeF(picture_.image.size()) / (devicePixelRatioF() * textScale())), picture_.image);
    if (painter.opacity() < 1 || !isInviting()) return;
    painter.setRenderHint(QPainter::Antialiasing);
    paintGrips(painter, picture_, editor_, colors);
    if (inHand_) paintGripInHand(painter, *inHand_, words_, unitsIn(*this), colors);
}

Heap LaneView::heapAt(double x) const
{
    const Heap last = std::min(picture_.range.last, document_.inputs().lastHeap);
    const Heap first = std::min(std::max<Heap>(picture_.range.first, 1), last);
    return std::llround(std::clamp<double>(picture_.pane.placeAt(x), first, last));
}

/// Takes it as it now stands, which a gesture may have changed.
void LaneView::hold(const Grip& grip)
{
    const QString name = fieldOf(grip.bound);
    const bool invites = !heldTop_ && underMouse();
    const std::optional<OctaveShape> shape = editor_.octaveOf(grip.bound);
    if (grip.kind == Grip::Kind::LineEnd) {
        inHand_ = lineEndOf(grip.bound, picture_, editor_);
        words_ = invites ? tr("Drag to move the whole line")
                         : name + " = " + QString::fromStdString(document_.inputs().rule.formula(grip.bound));
    } else if (grip.kind == Grip::Kind::OctavePoint && shape) {
        inHand_ = octavePointOf(grip.bound, *shape, grip.index, picture_);
        words_ = tr("%1 is %2% of the heap here").arg(name).arg(100 * shape->shareOf(grip.index));
    } else {
        const double x = picture_.pane.xOf(grip.index);
        const RibbonColumn& column = picture_.columnAt(x);
        const HeapRange takes = column.of(grip.bound);
        inHand_ = Grip{Grip::Kind::Edge, grip.bound, column.heaps.last, picture_.edgeAt(grip.bound, x)};
        words_ = column.heaps.size() == 1
                     ? QString("%1(%2) = %3").arg(name, textOf(column.heaps.last), textOf(takes.last))
                     : tr("%1 is about %3 near heap %2").arg(name, textOf(column.heaps.last), textOf(takes.last));
        if (grip.bound == Bound::Min && takes.last > column.heaps.last) words_ = tr("min is above the heap here");
        if (invites) words_ += tr("  ·  drag to draw");
    }
    update();
}

void LaneView::drawTo(Bound bound, Heap heap, double take)
{
    const std::optional<Edit> tip = editor_.drawTo(bound, heap, take);
    if (!tip || !heldTop_) return;
    drawnTake_ = tip->value;
    inHand_ = Grip{Grip::Kind::Edge, bound, heap, picture_.pane.pointOf(heap, std::min<double>(tip->value, *heldTop_))};
    words_ = QString("%1(%2) = %3").arg(fieldOf(bound), textOf(heap), textOf(tip->value));
    update();
}

void LaneView::dragTo(QPointF point)
{
    Grip grip = drag_->grip;
    const double take = picture_.pane.heightAt(point.y());
    if (grip.kind == Grip::Kind::Edge) return drawTo(grip.bound, heapAt(point.x()), take);
    if (grip.kind == Grip::Kind::LineEnd) {
        editor_.setLine(grip.bound, lineEndingAt(point.y(), grip.bound, *drag_->line, picture_));
    } else if (const std::optional<OctaveShape> shape = editor_.octaveOf(grip.bound)) {
        grip = octavePointNear(point.x(), grip.bound, *shape, picture_);
        editor_.setShare(grip.bound, grip.index, take / shape->placeOf(grip.index));
    }
    hold(grip);
}

void LaneView::endGesture()
{
    editor_.finish();
    drag_.reset();
    drawnTake_.reset();
    if (std::exchange(heldTop_, std::nullopt)) redraw();
}

void LaneView::mousePressEvent(QMouseEvent* event)
{
    endGesture();
    if (event->button() != Qt::LeftButton || !isLive()) return;
    const QPointF point = unitsAt(event->position());
    const Grip grip = gripAt(point, picture_, editor_);
    drag_ = Drag{point, grip, editor_.lineOf(grip.bound)};
    heldTop_ = picture_.topTake;
}

void LaneView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = unitsAt(event->position());
    if (!isLive()) return;
    if (!drag_) {
        endGesture();
        const Grip grip = gripAt(point, picture_, editor_);
        setCursor(grip.kind == Grip::Kind::Edge ? Qt::CrossCursor : Qt::SizeVerCursor);
        return hold(grip);
    }
    if (!drag_->hasMoved && (point - drag_->start).manhattanLength() < 3) return;
    if (!std::exchange(drag_->hasMoved, true) && drag_->grip.kind == Grip::Kind::Edge) dragTo(drag_->start);
    if (drag_) dragTo(point);
}

void LaneView::mouseReleaseEvent(QMouseEvent*)
{
    endGesture();
    if (!underMouse()) inHand_.reset();
    update();
}

void LaneView::leaveEvent(QEvent*)
{
    if (!heldTop_) inHand_.reset();
    update();
}

void LaneView::focusOutEvent(QFocusEvent*)
{
    endGesture();
    inHand_.reset();
    update();
}

void LaneView::wheelEvent(QWheelEvent* event)
{
    const double notches = (QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep).y();
    if (notches != 0 && !drag_ && !picture_.columns.empty())
        emit zoomWanted(std::pow(0.7, notches), picture_.pane.placeAt(unitsAt(event->position()).x()));
}

void LaneView::stepAlong(int direction, bool draws)
{
    constexpr double leastStep = 6;
    Grip grip = *inHand_;
    if (!draws || grip.kind != Grip::Kind::Edge) endGesture();
    if (const std::optional<OctaveShape> shape = editor_.octaveOf(grip.bound)) {
        const double x =
            octavePointOf(grip.bound, *shape, std::max<Heap>(0, grip.index + direction), picture_).centre.x();
        return hold(octavePointNear(x, grip.bound, *shape, picture_));
    }
    const double nextX = picture_.pane.xOf(grip.index + direction);
    const Heap next = heapAt(grip.centre.x() + direction * std::max(std::abs(nextX - grip.centre.x()), leastStep));
    if (!draws) return hold({Grip::Kind::Edge, grip.bound, next});

    const Heap take = drawnTake_.value_or(picture_.columnAt(grip.centre.x()).of(grip.bound).last);
    heldTop_ = picture_.topTake;
    if (!drawnTake_) drawTo(grip.bound, grip.index, take);
    drawTo(grip.bound, next, take);
}

void LaneView::stepUp(int direction, bool tilts)
{
    constexpr double leastStep = 3;
    const Grip grip = *inHand_;
    const std::optional<Grip> end = lineEndOf(grip.bound, picture_, editor_);
    if (tilts != (grip.kind == Grip::Kind::LineEnd)) endGesture();
    heldTop_ = picture_.topTake;
    if (const std::optional<OctaveShape> shape = editor_.octaveOf(grip.bound)) {
        editor_.setShare(grip.bound, grip.index, shape->shareOf(grip.index) + 0.02 * direction);
        return hold(grip);
    }
    // Each key moves by a counter at least, and far enough to be seen.
    const auto stepFrom = [&](double take) {
        const double y = picture_.pane.yOf(take) - direction * leastStep;
        return take + direction * std::max(1.0, std::abs(picture_.pane.heightAt(y) - take));
    };
    if (tilts && end) {
        const Shape::Linear line = editor_.lineOf(grip.bound).value();
        const double y = picture_.pane.yOf(stepFrom(picture_.pane.heightAt(end->centre.y())));
        editor_.setLine(grip.bound, lineEndingAt(y, grip.bound, line, picture_));
        endGesture();
        return hold(*end);
    }
    drawTo(grip.bound, grip.index,
           stepFrom(drawnTake_.value_or(picture_.columnAt(grip.centre.x()).of(grip.bound).last)));
}

void LaneView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool isOwn = key == Qt::Key_M || (key >= Qt::Key_Left && key <= Qt::Key_Down);
    if (key == Qt::Key_Return || key == Qt::Key_Escape) endGesture();
    if (!isOwn || !isLive() || drag_) return PictureView::keyPressEvent(event);

    const auto startAt = [&](double x, Bound bound) {
        endGesture();
        const std::optional<OctaveShape> shape = editor_.octaveOf(bound);
        hold(shape ? octavePointNear(x, bound, *shape, picture_) : Grip{Grip::Kind::Edge, bound, heapAt(x)});
    };
    // The first key only shows where the others will act.
    if (!inHand_) {
        const Heap heap = document_.selectedHeap().value_or((picture_.range.first + picture_.range.last) / 2);
        return startAt(picture_.pane.xOf(heap), Bound::Max);
    }
    const bool isShifted = event->modifiers().testFlag(Qt::ShiftModifier);
    if (key == Qt::Key_M) startAt(inHand_->centre.x(), inHand_->bound == Bound::Max ? Bound::Min : Bound::Max);
    if (key == Qt::Key_Left || key == Qt::Key_Right) stepAlong(key == Qt::Key_Left ? -1 : 1, isShifted);
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        stepUp(key == Qt::Key_Up ? 1 : -1, event->modifiers().testFlag(Qt::ControlModifier));
}

} // namespace grundyscope
