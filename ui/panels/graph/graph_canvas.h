#pragma once

#include "ui/panels/graph/graph_painter.h"

#include <QWidget>

namespace grundyscope {

/// Shows a scene, and lets the user point, select, pan and zoom. It changes no graph.
class GraphCanvas : public QWidget {
    Q_OBJECT

public:
    GraphCanvas();

    const GraphScene& scene() const { return scene_; }
    void setScene(GraphScene scene);

    /// A row of heaps always fills the width; the wheel and the arrow keys ask for other heaps instead.
    void setShowsRow(bool showsRow);

    /// Brings the whole scene into view, and keeps it so on resizing until the user pans or zooms.
    void fit();
    void zoomBy(double factor) { zoomAbout(QRectF(rect()).center(), factor); }
    bool isFitted() const { return fitted_; }

    const GraphEmphasis& emphasis() const { return emphasis_; }
    void select(std::optional<Vertex> vertex, std::optional<Arc> arc = {});

    QPointF toWidget(Point point) const { return toQt(point) * scale_ + origin_; }
    Point toScene(QPointF position) const;

signals:
    void hintChanged(); ///< The pointer is on another vertex, or a gesture began or ended.
    void selectionChanged();
    void resized();
    void rowScrolled(int heaps);
    void rowStepped(int heaps);

protected:
    /// Each vertex has a ring round it that still counts as pointing at it.
    static constexpr double ringWidth = 11;

    std::optional<Vertex> vertexAt(QPointF position) const;
    std::optional<Arc> arcAt(QPointF position) const;
    void point(std::optional<Vertex> vertex);
    double scale() const { return scale_; }

    /// Paints over the graph, in the scene's coordinates.
    virtual void paintOverlay(QPainter& painter, const Colors& colors) = 0;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override { panGrip_.reset(); }
    void leaveEvent(QEvent*) override { point(std::nullopt); }
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// A unit vector for an arrow key, else a null one.
    static QPointF directionOf(int key);

private:
    void zoomAbout(QPointF position, double factor);
    void selectTowards(QPointF direction);

    GraphScene scene_;
    GraphEmphasis emphasis_;
    bool showsRow_ = false;

    double scale_ = 1;
    QPointF origin_;
    bool fitted_ = true;
    std::optional<QPointF> panGrip_;
    int wheelRemainder_ = 0;
};

} // namespace grundyscope
