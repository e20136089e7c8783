#include "ui/panels/graph/graph_canvas.h"

#include "core/graph/graph_layout.h"
#include "ui/theme/text_size.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace grundyscope {

GraphCanvas::GraphCanvas()
{
    setObjectName("graphCanvas");
    setAccessibleName(tr("Game graph"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 160);
}

void GraphCanvas::setScene(GraphScene scene)
{
    // With a vertex gone, the numbers of the others may have changed.
    if (scene.ownVertices < scene_.ownVertices) emphasis_ = {.explainsSelection = emphasis_.explainsSelection};
    if (emphasis_.arc && std::ranges::count(scene.drawing.arcs, *emphasis_.arc) == 0) emphasis_.arc.reset();
    scene_ = std::move(scene);
    update();
}

void GraphCanvas::setShowsRow(bool showsRow)
{
    if (std::exchange(showsRow_, showsRow) != showsRow) emphasis_.explainsSelection = showsRow;
}

void GraphCanvas::fit()
{
    const double largestFit = 1.4 * textScale();
    const double margin = showsRow_ ? 14 : 30;
    const QRectF bounds = boundsOfGraph(scene_);
    scale_ = std::min({largestFit, (width() - 2 * margin) / std::max(bounds.width(), 1.0),
                       (height() - 2 * margin) / std::max(bounds.height(), 1.0)});
    if (scene_.ownVertices == 0) scale_ = 1.2 * textScale();
    origin_ = QRectF(rect()).center() - bounds.center() * scale_;

    // The row stays at one height as its arcs grow and shrink, if they leave it room to.
    if (showsRow_)
        origin_.setY(std::max(std::min(0.68 * height(), height() - margin - bounds.bottom() * scale_),
                              margin - bounds.top() * scale_));
    fitted_ = true;
    update();
}

void GraphCanvas::zoomAbout(QPointF position, double factor)
{
    if (showsRow_) return;
    const Point fixed = toScene(position);
    scale_ = std::clamp(scale_ * factor, std::min(scale_, 0.1), 4.0);
    origin_ = position - toQt(fixed) * scale_;
    fitted_ = false;
    update();
}

Point GraphCanvas::toScene(QPointF position) const
{
    const QPointF point = (position - origin_) / scale_;
    return {point.x(), point.y()};
}

void GraphCanvas::select(std::optional<Vertex> vertex, std::optional<Arc> arc)
{
    if (vertex == emphasis_.selected && arc == emphasis_.arc) return;
    emphasis_.selected = vertex;
    emphasis_.arc = arc;
    update();
    emit selectionChanged();
}

void GraphCanvas::point(std::optional<Vertex> vertex)
{
    if (std::exchange(emphasis_.pointed, vertex) == vertex) return;
    update();
    emit hintChanged();
}

std::optional<Vertex> GraphCanvas::vertexAt(QPointF position) const
{
    std::optional<Vertex> nearest;
    double reach = (vertexRadius + ringWidth) * scale_;
    for (Vertex vertex = 0; vertex < scene_.ownVertices; ++vertex) {
        const double distance = QLineF(position, toWidget(scene_.drawing.points[vertex])).length();
        if (distance <= reach) std::tie(nearest, reach) = std::pair(vertex, distance);
    }
    return nearest;
}

std::optional<Arc> GraphCanvas::arcAt(QPointF position) const
{
    std::optional<Arc> nearest;
    double reach = 7 / scale_;
    for (std::size_t index = 0; index < scene_.drawing.arcs.size(); ++index) {
        if (scene_.drawing.arcs[index].to >= scene_.ownVertices) continue;
        const double distance = distanceTo(scene_.routes.arcs[index], toScene(position));
        if (distance <= reach) std::tie(nearest, reach) = std::pair(scene_.drawing.arcs[index], distance);
    }
    return nearest;
}

void GraphCanvas::paintEvent(QPaintEvent*)
{
    const Colors& colors = Colors::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colors.ground);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.translate(origin_);
    painter.scale(scale_, scale_);
    paintGraph(painter, scene_, colors, emphasis_);
    paintOverlay(painter, colors);
}

void GraphCanvas::resizeEvent(QResizeEvent*)
{
    emit resized();
    if (fitted_) fit();
}

void GraphCanvas::mousePressEvent(QMouseEvent* event)
{
    emphasis_.explainsSelection = showsRow_;
    const std::optional<Vertex> vertex = vertexAt(event->position());
    select(vertex, vertex || showsRow_ ? std::nullopt : arcAt(event->position()));
    if (!vertex && !showsRow_ && event->button() != Qt::RightButton) panGrip_ = event->position() - origin_;
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!panGrip_) return point(vertexAt(event->position()));
    origin_ = event->position() - *panGrip_;
    fitted_ = false;
    update();
}

void GraphCanvas::wheelEvent(QWheelEvent* event)
{
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    if (!showsRow_) return zoomAbout(event->position(), std::pow(1.2, 1.0 * event->angleDelta().y() / notch));

    wheelRemainder_ -= event->angleDelta().x() + event->angleDelta().y();
    emit rowScrolled(wheelRemainder_ / notch);
    wheelRemainder_ %= notch;
}

QPointF GraphCanvas::directionOf(int key)
{
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

void GraphCanvas::keyPressEvent(QKeyEvent* event)
{
    const QPointF direction = directionOf(event->key());
    const bool isPageKey = event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown;
    if (event->key() == Qt::Key_Escape && (emphasis_.selected || emphasis_.arc)) return select(std::nullopt);
    if (scene_.ownVertices == 0 || (direction.isNull() && !isPageKey)) return QWidget::keyPressEvent(event);

    emphasis_.explainsSelection = true;
    point(std::nullopt);
    const auto count = static_cast<int>(scene_.ownVertices);
    const int turn = event->key() == Qt::Key_PageUp ? -1 : 1;
    if (!emphasis_.selected)
        select(0);
    else if (showsRow_)
        emit rowStepped(isPageKey ? turn * count : qRound(direction.x()));
    else if (isPageKey) // In the order of their making, which reaches a vertex that no arrow does.
        select((*emphasis_.selected + count + turn) % count);
    else
        selectTowards(direction);

    if (!emphasis_.selected) return;
    const QPointF position = toWidget(scene_.drawing.points[*emphasis_.selected]);
    if (!QRectF(rect()).contains(position)) origin_ += QRectF(rect()).center() - position;
}

void GraphCanvas::selectTowards(QPointF direction)
{
    const QPointF start = toQt(scene_.drawing.points[*emphasis_.selected]);
    std::optional<Vertex> best = emphasis_.selected;
    double leastCost = INFINITY;
    for (Vertex vertex = 0; vertex < scene_.ownVertices; ++vertex) {
        const QPointF offset = toQt(scene_.drawing.points[vertex]) - start;
        const double ahead = QPointF::dotProduct(offset, direction);
        const double cost = ahead + 2 * (offset - direction * ahead).manhattanLength();
        if (ahead > 0 && cost < leastCost) std::tie(best, leastCost) = std::pair(vertex, cost);
    }
    select(best);
}

} // namespace grundyscope
