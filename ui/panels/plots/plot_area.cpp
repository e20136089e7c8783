#include "ui/panels/plots/plot_area.h"

#include "ui/theme/text_size.h"

#include <QMouseEvent>

#include <cmath>

namespace grundyscope {

PlotArea::PlotArea(Document& document)
    : FigureView(document.jobs(),
                 [this](QPainter& painter) { paintOverlay(painter, overlay(), figure(), Colors::of(palette())); }),
      document_(document),
      navigator_(document, *this),
      valueAxes_(document, *this),
      selected_(document, *this)
{
    setObjectName("plotArea");
    setAccessibleName(tr("Plots of g(n) and n − g(n)"));
    setAccessibleDescription(tr("Left and Right select a heap, Shift moves the view, plus and minus zoom."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);

    connect(&document, &Document::inputsChanged, &staleDelay_, qOverload<>(&QTimer::start));
    connect(&document, &Document::stateChanged, this, [this] {
        if (document_.problem() || !document_.isStale()) repaintOverlay();
    });
    connect(&document, &Document::scaleFound, this, [this] {
        if (pointer_) repaintOverlay();
    });
    connect(&document, &Document::wasReset, this, [this] {
        if (!document_.results()) clear();
    });
    connect(this, &FigureView::drawn, this, [this] {
        if (!fault().isEmpty()) repaintOverlay();
    });
    staleDelay_.start();
}

void PlotArea::showAll()
{
    navigator_.jumpTo(std::nullopt);
    valueAxes_.setLocked(false);
}

Overlay PlotArea::overlay() const
{
    Overlay overlay{.selection = showsTermsSoFar() ? std::nullopt : selected_.selection(), .staleNote = staleNote()};
    if (drag_ && drag_->isBand && pointer_) overlay.band = bandOf(*drag_, *pointer_);
    if (!drag_ && pointer_ && overlay.staleNote.isEmpty()) overlay.readout = readoutAt(figure(), *pointer_);

    const bool isOwnDot = overlay.readout && &figure().plotOf(overlay.readout->pane) == figure().scene.plots.data();
    if (isOwnDot && !figure().scene.peel && !figure().scene.alone && document_.scale() &&
        drawnResults() == document_.results())
        addEchoes(*overlay.readout, *drawnResults()->g(), *document_.scale());
    return overlay;
}

bool PlotArea::showsTermsSoFar() const
{
    return spec().plannedLastHeap && drawnResults() && drawnResults() != document_.results();
}

QString PlotArea::staleNote() const
{
    if (showsTermsSoFar()) return {};
    const bool hasPlot = !figure().inks.empty();
    if (document_.problem()) return hasPlot ? tr("Stale: this is the last good plot") : tr("Nothing to plot yet");
    if (!fault().isEmpty()) return tr("Not drawn: %1").arg(fault());
    const bool isBehind = document_.isStale() || drawnResults() != document_.results();
    return isBehind && !staleDelay_.isActive() ? tr("Computing…") : QString();
}

std::size_t PlotArea::paneBeside(double y) const
{
    return paneAt(figure().layout, {1.0 * figure().layout.panes[0].rect.left(), y}).value_or(0);
}

void PlotArea::wheelEvent(QWheelEvent* event)
{
    if (figure().layout.panes.empty() || drag_) return;
    const QPointF point = unitsAt(event->position());
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (std::abs(notches.x()) > std::abs(notches.y())) return navigator_.pan(-0.1 * notches.x());
    if (notches.y() == 0) return;

    const PaneLayout& first = figure().layout.panes[0];
    const double factor = std::pow(0.7, notches.y());
    if (event->modifiers().testFlag(Qt::ControlModifier) || point.x() < first.rect.left())
        valueAxes_.zoom(paneBeside(point.y()), factor, point.y());
    else
        navigator_.zoom(factor, first.placeAt(point.x()));
}

void PlotArea::mousePressEvent(QMouseEvent* event)
{
    emit interrupted();
    if (spec().zoom || spec().build) return; // Its dots do not stand where the view has them.
    if (event->button() == Qt::BackButton) navigator_.goBack();
    if (event->button() == Qt::ForwardButton) navigator_.goForward();
    const bool isDragButton = (event->button() & (Qt::LeftButton | Qt::RightButton | Qt::MiddleButton)) != 0;
    if (figure().layout.panes.empty() || !isDragButton) return;

    const QPointF point = unitsAt(event->position());
    const std::size_t pane = paneBeside(point.y());
    const bool isBand = event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier);
    drag_ = Drag{point, figure().layout.panes[pane], navigator_.range(), valueAxes_.endsOf(pane), isBand};
}

void PlotArea::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = unitsAt(event->position());
    pointer_ = point;
    if (!drag_) {
        emit pointed();
    } else if (drag_->hasMoved || (point - drag_->start).manhattanLength() >= 4) {
        drag_->hasMoved = true;
        if (!drag_->isBand) pan(*drag_, point);
    }
    repaintOverlay();
}

void PlotArea::pan(const Drag& drag, QPointF to)
{
    setCursor(Qt::ClosedHandCursor);
    const QPointF shift = drag.start - to;
    const AxisScale& heaps = drag.pane.heaps;
    const double width =
        std::max(heaps.positionOf(drag.range.last) - heaps.positionOf(drag.range.first), heaps.length / 2);
    navigator_.moveTo(navigator_.axis().panned(drag.range, shift.x() / width));
    if (valueAxes_.isFixed(drag.pane))
        valueAxes_.showBetween(drag.pane, drag.valueEnds.first + shift.y(), drag.valueEnds.second + shift.y());
}

/// A drag that stays nearly level is about the heaps alone, and its band has no height.
QRectF PlotArea::bandOf(const Drag& drag, QPointF to)
{
    constexpr double leastHeight = 30;
    const QRectF band = QRectF(drag.start, to).normalized();
    const QRectF inPane = band & QRectF(drag.pane.rect);
    return inPane.height() >= leastHeight ? inPane : QRectF(band.topLeft(), QSizeF(band.width(), 0));
}

void PlotArea::zoomToBand(const Drag& drag, QPointF to)
{
    const QRectF band = bandOf(drag, to);
    const auto heapAt = [&](double x) {
        return std::llround(std::clamp<double>(drag.pane.placeAt(x), drag.range.first, drag.range.last));
    };
    navigator_.jumpTo(HeapRange{heapAt(band.left()), heapAt(band.right())});
    if (band.height() > 0) valueAxes_.showBetween(drag.pane, band.top(), band.bottom());
}

void PlotArea::mouseReleaseEvent(QMouseEvent* event)
{
    if (!drag_) return;
    const Drag drag = *std::exchange(drag_, std::nullopt);
    const QPointF point = unitsAt(event->position());
    unsetCursor();
    if (!drag.hasMoved && event->button() == Qt::LeftButton) {
        const std::optional<Readout> readout = readoutAt(figure(), point);
        const bool selects = readout && readout->heap != document_.selectedHeap();
        document_.selectHeap(selects ? std::optional(readout->heap) : std::nullopt);
    }
    if (!drag.hasMoved && event->button() == Qt::RightButton) emit menuWanted(event->globalPosition().toPoint());
    if (drag.hasMoved && drag.isBand) zoomToBand(drag, point);
    repaintOverlay();
}

void PlotArea::mouseDoubleClickEvent(QMouseEvent*)
{
    document_.selectHeap(std::nullopt);
    showAll();
}

void PlotArea::contextMenuEvent(QContextMenuEvent* event)
{
    // The right button also drags a band, so its menu waits for the release.
    if (event->reason() != QContextMenuEvent::Mouse) emit menuWanted(event->globalPos());
}

void PlotArea::leaveEvent(QEvent*)
{
    pointer_.reset();
    repaintOverlay();
}

void PlotArea::keyPressEvent(QKeyEvent* event)
{
    const bool isShifted = event->modifiers().testFlag(Qt::ShiftModifier);
    if (spec().build && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
        return emit stepWanted(event->key() == Qt::Key_Left ? -1 : 1);
    switch (event->key()) {
    case Qt::Key_Left: isShifted ? navigator_.pan(-0.2) : navigator_.stepSelection(-1); break;
    case Qt::Key_Right: isShifted ? navigator_.pan(0.2) : navigator_.stepSelection(1); break;
    case Qt::Key_PageUp: navigator_.pan(-1); break;
    case Qt::Key_PageDown: navigator_.pan(1); break;
    case Qt::Key_Up: isShifted ? valueAxes_.zoom(0, 0.5) : navigator_.zoom(0.5); break;
    case Qt::Key_Down: isShifted ? valueAxes_.zoom(0, 2) : navigator_.zoom(2); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: navigator_.zoom(0.5); break;
    case Qt::Key_Minus: navigator_.zoom(2); break;
    case Qt::Key_Home: showAll(); break;
    case Qt::Key_Escape:
        event->setAccepted(spec().zoom || spec().build || document_.selectedHeap() || document_.highlight());
        emit interrupted();
        document_.selectHeap(std::nullopt);
        if (document_.highlight()) document_.setHighlight(std::nullopt);
        break;
    default: FigureView::keyPressEvent(event);
    }
}

} // namespace grundyscope
