#include "ui/panels/graph/graph_editor.h"

#include "core/graph/drawing_edits.h"
#include "core/graph/graph_layout.h"
#include "ui/panels/graph/graph_session.h"
#include "ui/widgets/actions.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace grundyscope {

GraphEditor::GraphEditor(GraphSession& session) : session_(session)
{
    nameField_->setAlignment(Qt::AlignCenter);
    nameField_->hide();
    connect(nameField_, &QLineEdit::editingFinished, this, &GraphEditor::finishRenaming);

    // An undo in the middle of a gesture may take its vertex away.
    connect(&session, &GraphSession::drawingChanged, this, [this](bool anew) {
        renamed_.reset();
        finishRenaming();
        if (anew || gesture_ != Gesture::Moving) setGesture(Gesture::None);
    });
    connect(this, &GraphCanvas::selectionChanged, this, [this] { session_.document().endGesture(); });

    const auto add = [this](const char* name, const QString& text, const QString& tip, Qt::Key key, auto act) {
        QAction* action = makeAction(this, name, text, tip, key, [this, act] {
            setFocus();
            std::invoke(act, this);
        });
        action->setShortcutContext(Qt::WidgetShortcut);
        addAction(action);
        return action;
    };
    addVertex_ =
        add("addVertex", tr("Add a &Vertex"), tr("Add a vertex; or double-click where it should stand"), Qt::Key_V,
            [](GraphEditor* self) { self->addVertexAt(self->menuPoint_.value_or(self->freePoint())); });
    addArc_ = add("addArc", tr("Add or Remove an &Arc"), tr("Start an arc at the selected vertex, then choose its end"),
                  Qt::Key_A, &GraphEditor::startOrFinishArc);
    rename_ = add("renameVertex", tr("&Rename the Vertex"), tr("Rename the selected vertex; or double-click it"),
                  Qt::Key_F2, &GraphEditor::startRenaming);
    delete_ = add("deleteFromGraph", tr("&Delete"), tr("Delete the selected vertex or arc"), Qt::Key_Delete,
                  &GraphEditor::deleteSelected);
    delete_->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
}

void GraphEditor::enableActions()
{
    const bool canEdit = isVisible() && session_.isEditable();
    addVertex_->setEnabled(canEdit);
    addArc_->setEnabled(canEdit && emphasis().selected);
    rename_->setEnabled(canEdit && emphasis().selected);
    delete_->setEnabled(canEdit && (emphasis().selected || emphasis().arc));
}

QString GraphEditor::hint() const
{
    if (gesture_ == Gesture::DraggingArc)
        return tr("Let go on a vertex for an arc, on empty space for a new vertex, or back at the start for a loop.");
    if (gesture_ == Gesture::ChoosingHead)
        return tr("Click where the arc ends, or go there with the arrow keys and press Enter. Esc cancels.");
    if (emphasis().arc) return tr("Delete removes this arc.");
    return tr("Double-click to add or rename a vertex. Drag it to move it, or drag its ring to draw an arc.");
}

std::optional<Vertex> GraphEditor::explainedVertex() const
{
    if (gesture_ == Gesture::DraggingArc || gesture_ == Gesture::ChoosingHead) return std::nullopt;
    return emphasis().explained();
}

void GraphEditor::setGesture(Gesture gesture)
{
    if (std::exchange(gesture_, gesture) == gesture) return;
    update();
    emit hintChanged();
}

bool GraphEditor::isOnRing(Vertex vertex, QPointF position) const
{
    return QLineF(position, toWidget(scene().drawing.points[vertex])).length() > vertexRadius * scale();
}

/// Lines up with any vertex that is nearly level with it, or nearly above it.
Point GraphEditor::snapped(Point point, std::optional<Vertex> moving) const
{
    const double reach = 6 / scale();
    Point placed{std::round(point.x), std::round(point.y)};
    for (Vertex vertex = 0; vertex < scene().ownVertices; ++vertex) {
        const Point other = scene().drawing.points[vertex];
        if (vertex != moving && std::abs(other.x - point.x) < reach) placed.x = other.x;
        if (vertex != moving && std::abs(other.y - point.y) < reach) placed.y = other.y;
    }
    return placed;
}

/// The first point with room on a spiral from the middle of the view.
Point GraphEditor::freePoint() const
{
    const Point middle = toScene(QRectF(rect()).center());
    for (int step = 0;; ++step) {
        const QPointF tried = toQt(middle) + QLineF::fromPolar(30 * std::sqrt(step), 137.5 * step).p2();
        const auto isNear = [&](Point other) { return QLineF(tried, toQt(other)).length() < vertexSpacing; };
        if (std::ranges::none_of(scene().drawing.points, isNear)) return {tried.x(), tried.y()};
    }
}

void GraphEditor::paintOverlay(QPainter& painter, const Colors& colors)
{
    if (!session_.isEditable()) return;

    const std::optional<Vertex> pointed = emphasis().pointed;
    if (pointed && gesture_ != Gesture::Moving) {
        const double opacity = gesture_ == Gesture::None && !isOnRing(*pointed, pointer_) ? 0.14 : 0.3;
        const double radius = vertexRadius + ringWidth / 2 + 1;
        painter.setPen(QPen(translucent(colors.accent, opacity), ringWidth - 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(toQt(scene().drawing.points[*pointed]), radius, radius);
    }

    if (gesture_ == Gesture::ChoosingHead || (gesture_ == Gesture::DraggingArc && hasStrayed_)) {
        const std::optional<Vertex> head = pointed || gesture_ == Gesture::DraggingArc ? pointed : emphasis().selected;
        const std::vector<Point> ends{scene().drawing.points[held_],
                                      head ? scene().drawing.points[*head] : toScene(pointer_)};
        const std::vector<Arc> arc{{0, head == held_ ? 0U : 1U}};
        const QPen dashed(colors.accent, 1.8, Qt::DashLine);
        paintArrow(painter, routeArcs(ends, arc).arcs.front(), dashed);
        painter.setPen(dashed);
        painter.setBrush(Qt::NoBrush);
        if (!head) painter.drawEllipse(toQt(ends.back()), vertexRadius, vertexRadius);
    }

    if (scene().ownVertices > 0) return;
    painter.resetTransform();
    painter.setFont(figureFont(16));
    painter.setPen(colors.faintText);
    painter.drawText(rect(), Qt::AlignCenter, tr("Double-click anywhere to add a vertex"));
}

void GraphEditor::mousePressEvent(QMouseEvent* event)
{
    finishRenaming();
    const std::optional<Vertex> vertex = vertexAt(event->position());
    if (gesture_ == Gesture::ChoosingHead && vertex) toggleArc({held_, *vertex});
    setGesture(Gesture::None);
    GraphCanvas::mousePressEvent(event);
    if (!session_.isEditable() || !vertex || event->button() != Qt::LeftButton) return;

    held_ = *vertex;
    pressedAt_ = event->position();
    grip_ = toWidget(scene().drawing.points[held_]) - pressedAt_;
    hasStrayed_ = false;
    const bool drawsArc = isOnRing(held_, pressedAt_) || event->modifiers().testFlag(Qt::ShiftModifier);
    setGesture(drawsArc ? Gesture::DraggingArc : Gesture::Moving);
}

void GraphEditor::mouseMoveEvent(QMouseEvent* event)
{
    const std::optional<Vertex> before = emphasis().pointed;
    const bool wasOnRing = before && isOnRing(*before, pointer_);
    pointer_ = event->position();
    if (gesture_ == Gesture::Moving) {
        hasStrayed_ =
            hasStrayed_ || (pointer_ - pressedAt_).manhattanLength() > QApplication::startDragDistance() / 2.0;
        if (hasStrayed_) moveSelected(snapped(toScene(pointer_ + grip_), held_));
        return;
    }

    GraphCanvas::mouseMoveEvent(event);
    const std::optional<Vertex> pointed = emphasis().pointed;
    const bool onRing = pointed && isOnRing(*pointed, pointer_);
    if (gesture_ == Gesture::DraggingArc && pointed != held_) hasStrayed_ = true;
    if (gesture_ != Gesture::None || onRing != wasOnRing) update();

    if (!session_.isEditable())
        setCursor(pointed ? Qt::PointingHandCursor : Qt::ArrowCursor);
    else if (gesture_ != Gesture::None || onRing)
        setCursor(Qt::CrossCursor);
    else
        setCursor(pointed ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void GraphEditor::mouseReleaseEvent(QMouseEvent* event)
{
    GraphCanvas::mouseReleaseEvent(event);
    if (gesture_ == Gesture::DraggingArc && hasStrayed_) dropArc(event->position());
    if (gesture_ != Gesture::ChoosingHead) setGesture(Gesture::None);
    session_.document().endGesture();
}

void GraphEditor::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!session_.isEditable() || event->button() != Qt::LeftButton) return;
    select(vertexAt(event->position()));
    if (emphasis().selected)
        startRenaming();
    else
        addVertexAt(toScene(event->position()));
}

void GraphEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPointF step = directionOf(key) * 10;
    if (key == Qt::Key_Escape && (renamed_ || gesture_ != Gesture::None)) {
        renamed_.reset();
        finishRenaming();
        setGesture(Gesture::None);
    } else if (nameField_->isVisible()) {
        event->ignore();
    } else if (gesture_ == Gesture::ChoosingHead && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        startOrFinishArc();
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) && !step.isNull() && rename_->isEnabled()) {
        const Point point = scene().drawing.points[*emphasis().selected];
        moveSelected({point.x + step.x(), point.y + step.y()});
    } else {
        GraphCanvas::keyPressEvent(event);
    }
}

void GraphEditor::contextMenuEvent(QContextMenuEvent* event)
{
    if (!session_.isEditable()) return;
    const bool isOnNothing = !emphasis().selected && !emphasis().arc;
    if (isOnNothing && event->reason() == QContextMenuEvent::Mouse) menuPoint_ = toScene(event->pos());
    QMenu::exec(actions(), event->globalPos(), nullptr, this);
    menuPoint_.reset();
}

void GraphEditor::addVertexAt(Point point, std::optional<Vertex> tail)
{
    const Vertex added = scene().ownVertices;
    session_.edit(tr("add a vertex"), [&](Drawing& drawing) {
        addVertex(drawing, snapped(point, std::nullopt));
        if (tail) addArc(drawing, {*tail, added});
    });
    if (added < scene().ownVertices) select(added);
}

void GraphEditor::moveSelected(Point point)
{
    const std::optional<Vertex> vertex = emphasis().selected;
    if (!vertex) return;
    session_.edit(tr("move a vertex"), [&](Drawing& drawing) { moveVertex(drawing, *vertex, point); }, "moveVertex");
}

void GraphEditor::dropArc(QPointF position)
{
    const std::optional<Vertex> head = vertexAt(position);
    if (head)
        session_.edit(tr("add an arc"), [&](Drawing& drawing) { addArc(drawing, {held_, *head}); });
    else if (QRectF(rect()).contains(position))
        addVertexAt(toScene(position), held_);
}

void GraphEditor::startOrFinishArc()
{
    if (!emphasis().selected) return;
    if (gesture_ == Gesture::ChoosingHead) return toggleArc({held_, *emphasis().selected});
    held_ = *emphasis().selected;
    setGesture(Gesture::ChoosingHead);
}

void GraphEditor::toggleArc(Arc arc)
{
    if (hasArc(*session_.drawing(), arc))
        session_.edit(tr("delete an arc"), [&](Drawing& drawing) { std::erase(drawing.arcs, arc); });
    else
        session_.edit(tr("add an arc"), [&](Drawing& drawing) { addArc(drawing, arc); });
}

void GraphEditor::startRenaming()
{
    renamed_ = emphasis().selected;
    QRect box({}, QSize(120, nameField_->sizeHint().height()));
    box.moveCenter(toWidget(scene().drawing.points[*renamed_]).toPoint());
    nameField_->setGeometry(box);
    nameField_->setText(QString::fromStdString(scene().drawing.names[*renamed_]));
    nameField_->selectAll();
    nameField_->show();
    nameField_->setFocus();
}

void GraphEditor::finishRenaming()
{
    const std::optional<Vertex> vertex = std::exchange(renamed_, std::nullopt);
    if (nameField_->hasFocus()) setFocus();
    nameField_->hide();
    if (!vertex || !nameField_->isModified()) return;

    const std::string name = nameField_->text().trimmed().toStdString();
    session_.edit(tr("rename a vertex"), [&](Drawing& drawing) { renameVertex(drawing, *vertex, name); });
}

void GraphEditor::deleteSelected()
{
    const GraphEmphasis chosen = emphasis();
    if (chosen.arc) toggleArc(*chosen.arc);
    if (chosen.selected)
        session_.edit(tr("delete a vertex"), [&](Drawing& drawing) { removeVertex(drawing, *chosen.selected); });
}

} // namespace grundyscope
