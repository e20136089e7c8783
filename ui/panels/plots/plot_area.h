#pragma once

#include "ui/figure/paint/figure_view.h"
#include "ui/panels/plots/navigator.h"
#include "ui/panels/plots/selected_heap.h"
#include "ui/panels/plots/value_axes.h"
#include "ui/widgets/delay.h"

namespace grundyscope {

/// The plots of a document, under the mouse and the keyboard.
class PlotArea : public FigureView {
    Q_OBJECT

public:
    explicit PlotArea(Document& document);

    Navigator& navigator() { return navigator_; }
    ValueAxes& valueAxes() { return valueAxes_; }
    Overlay overlay() const;

    /// Every heap, and every value.
    void showAll();

signals:
    /// A press or Esc, either of which ends what is playing.
    void interrupted();
    void stepWanted(int direction); ///< Of Build.
    void pointed();
    void menuWanted(const QPoint& globalPoint);

protected:
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// From a press to its release. The pane is kept as it was, since the axes move under the pointer.
    struct Drag {
        QPointF start;
        PaneLayout pane;
        HeapRange range;
        std::pair<double, double> valueEnds; ///< See ValueAxes::endsOf().
        bool isBand = false;
        bool hasMoved = false;
    };

    std::size_t paneBeside(double y) const;
    void pan(const Drag& drag, QPointF to);
    static QRectF bandOf(const Drag& drag, QPointF to);
    void zoomToBand(const Drag& drag, QPointF to);
    bool showsTermsSoFar() const;
    QString staleNote() const;

    Document& document_;
    Navigator navigator_;
    ValueAxes valueAxes_;
    SelectedHeap selected_;
    std::optional<QPointF> pointer_;
    std::optional<Drag> drag_;
    Delay staleDelay_{300, [this] { repaintOverlay(); }}; ///< Runs while a job is too young to be worth a note.
};

} // namespace grundyscope
