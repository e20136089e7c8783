#pragma once

#include "ui/panels/graph/graph_canvas.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>

namespace grundyscope {

class GraphSession;

/// A canvas to draw in. It has no tools to choose: dragging a vertex moves it, dragging its ring draws an arc,
/// and a double click adds a vertex or renames one. Its actions() do the same from a menu or the keyboard.
class GraphEditor : public GraphCanvas {
    Q_OBJECT

public:
    explicit GraphEditor(GraphSession& session);

    /// What the user can do next, in a line.
    QString hint() const;

    /// The vertex whose value is worth more words just now than the hint.
    std::optional<Vertex> explainedVertex() const;

    void enableActions();

protected:
    void paintOverlay(QPainter& painter, const Colors& colors) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Gesture { None, Moving, DraggingArc, ChoosingHead };

    void setGesture(Gesture gesture);
    bool isOnRing(Vertex vertex, QPointF position) const;
    Point snapped(Point point, std::optional<Vertex> moving) const;
    Point freePoint() const;

    void addVertexAt(Point point, std::optional<Vertex> tail = {});
    void moveSelected(Point point);
    void dropArc(QPointF position);
    void startOrFinishArc();
    void toggleArc(Arc arc);
    void startRenaming();
    void finishRenaming();
    void deleteSelected();

    GraphSession& session_;
    QAction* addVertex_ = nullptr;
    QAction* addArc_ = nullptr;
    QAction* rename_ = nullptr;
    QAction* delete_ = nullptr;

    Gesture gesture_ = Gesture::None;
    Vertex held_ = 0; ///< The vertex that the gesture began on.
    QPointF pressedAt_;
    QPointF grip_; ///< From the pointer to the centre of the vertex.
    QPointF pointer_;
    bool hasStrayed_ = false; ///< Whether the pointer has gone far enough to mean more than a click.
    std::optional<Point> menuPoint_;

    QLineEdit* nameField_ = named(new QLineEdit(this), "vertexName", tr("Name of the vertex"));
    std::optional<Vertex> renamed_;
};

} // namespace grundyscope
