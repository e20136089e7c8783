#pragma once

#include "ui/figure/paint/figure_view.h"
#include "ui/panels/lane/lane_grips.h"

namespace grundyscope {

/// The ribbon from min to max, under the mouse and the keyboard.
class LaneView : public PictureView {
    Q_OBJECT

public:
    /// It takes its n axis from `plots`, which must be just as wide.
    LaneView(Document& document, LaneEditor& editor, const FigureView& plots);

    /// It has no columns until the first is drawn.
    const LanePicture& picture() const { return picture_; }
    /// Whether it can be drawn in, once any computation is done.
    bool isInviting() const
    {
        return sharesAxis() && !plots_.spec().build && !picture_.columns.empty() && !document_.problem();
    }
    QSize minimumSizeHint() const override { return {}; }

signals:
    void zoomWanted(double factor, double place);

protected:
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// From a press to its release.
    struct Drag {
        QPointF start;
        Grip grip;
        std::optional<Shape::Linear> line; ///< As it was at the press.
        bool hasMoved = false;
    };

    bool hasContent() const override { return editor_.rule() != nullptr && !plots_.figure().layout.panes.empty(); }
    void draw(const Medium& medium) override;
    void release() override { picture_ = {}; }
    void paintPicture(QPainter& painter) override;

    /// Whether the plots above stand at their heaps, which they do not in a peel or the endless zoom.
    bool sharesAxis() const;
    bool isLive() const { return isInviting() && editor_.canEdit(); }
    Heap heapAt(double x) const;
    void hold(const Grip& grip);
    void dragTo(QPointF point);
    void drawTo(Bound bound, Heap heap, double take);
    void stepAlong(int direction, bool draws);
    void stepUp(int direction, bool tilts);
    void endGesture();

    Document& document_;
    LaneEditor& editor_;
    const FigureView& plots_;
    LanePicture picture_;
    std::optional<double> heldTop_; ///< During a gesture the lane keeps its scale.
    std::optional<Drag> drag_;
    std::optional<Grip> inHand_;    ///< Under the pointer, or where the keys have gone.
    std::optional<Heap> drawnTake_; ///< Of the cell that a stroke has reached.
    QString words_;
};

} // namespace grundyscope
