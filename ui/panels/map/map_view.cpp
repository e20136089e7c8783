#include "ui/panels/map/map_view.h"

#include "ui/files/built_in.h"
#include "ui/theme/text_size.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace grundyscope {

MapView::MapView(Document& document, const MapFigureSource& source, BoardToken& token)
    : PictureView(document.jobs(), tr("Drawing the map")), document_(document), source_(source), token_(token)
{
    setObjectName("mapView");
    setAccessibleName(tr("Map"));
    setAccessibleDescription(tr("The arrows move the crosshair, plus and minus zoom, and Home shows all."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&source, &MapFigureSource::changed, this, &MapView::redraw);
    connect(&source, &MapFigureSource::grew, this, &MapView::redraw);
    connect(&document, &Document::viewChanged, this, &MapView::redraw);
    const auto moveCrosshair = [this] { pointAt(pointer_); };
    connect(this, &MapView::drawn, this, moveCrosshair);
    connect(&document, &Document::inputsChanged, this, moveCrosshair);
    connect(&document, &Document::selectionChanged, this, moveCrosshair);
    connect(&token, &BoardToken::changed, this, moveCrosshair);
    connect(&token, &BoardToken::playBegan, this, &MapView::showPlayFrom);
}

void MapView::draw(const Medium& medium)
{
    const std::shared_ptr<const MapGrid> grid = source_.grid();
    if (grid->rulesDone() == 0 && source_.isFilling()) return;
    MapSpec spec = specOfMap(grid, document_.view().map);
    if (isCurrent() && spec.window.cells() == window_.cells()) spec.window = window_;
    window_ = spec.window;
    const Preset* preset = presetOf(builtInPresets(), document_.inputs().rule);
    if (preset != nullptr && preset->view.map.shown == grid->plan().shown)
        spec.caption = QString::fromStdString(preset->sentence);
    startJob(
        true, [spec, medium](const Progress& progress) { return MapPicture(spec, medium, progress); },
        [this](MapPicture picture, bool) { picture_ = std::move(picture); });
}

void MapView::release()
{
    picture_.reset();
    update();
}

void MapView::pointAt(std::optional<QPointF> point)
{
    pointer_ = point;
    update();
    emit focusMoved();
}

void MapView::showAll()
{
    if (isCurrent()) moveTo(MapWindow::showing({}, source_.grid()->allCells()));
}

/// No move raises a heap, so play stays in this corner.
void MapView::showPlayFrom(BoardCell start)
{
    if (!isCurrent()) return;
    const MapBlock all = source_.grid()->allCells();
    const Heap last = std::max(start.x, start.y) + 1;
    moveTo(
        MapWindow::showing(MapBlock{{0, std::min(last, all.columns.last)}, {0, std::min(last, all.rows.last)}}, all));
}

void MapView::moveTo(const MapWindow& window)
{
    window_ = window;
    const bool showsAll = window.cells() == source_.grid()->allCells();
    document_.changeView([&](View& view) { view.map.zoom = showsAll ? std::nullopt : std::optional(window.cells()); });
    redraw();
}

void MapView::zoom(double xFactor, double yFactor, QPointF around)
{
    const MapGrid& grid = *source_.grid();
    const QRectF area = picture_->area();
    moveTo(
        {window_.x.zoomed(xFactor, std::clamp((around.x() - area.left()) / area.width(), 0.0, 1.0), grid.columns()),
         window_.y.zoomed(yFactor, std::clamp((area.bottom() - around.y()) / area.height(), 0.0, 1.0), grid.rows())});
}

std::optional<MapCell> MapView::cellAt(QPointF point) const
{
    if (!isCurrent() || !picture_->area().contains(point)) return std::nullopt;
    const QPointF place = picture_->placeAt(point);
    const MapGrid& grid = *source_.grid();
    return MapCell{std::clamp<Heap>(static_cast<Heap>(place.x()), 0, grid.columns() - 1),
                   std::clamp<Heap>(static_cast<Heap>(place.y()), 0, grid.rows() - 1)};
}

/// In cells along x and y. A slider between two values of its sweep stands between their cells.
std::array<std::optional<double>, 2> MapView::crosshair() const
{
    if (const std::optional<BoardCell> aim = token_.aim()) return {aim->x, aim->y - token_.board()->rules().firstY};
    const auto placeOn = [this](const MapAxis& axis) -> std::optional<double> {
        const std::map<char, Parameter>& parameters = document_.inputs().rule.parameters;
        if (axis.swept != nullptr)
            return parameters.contains(axis.swept->letter)
                       ? axis.swept->placeOf(parameters.at(axis.swept->letter).value)
                       : std::nullopt;
        const std::optional<Heap> heap = document_.selectedHeap();
        return axis.name == "n" && heap && axis.numbers.contains(*heap) ? std::optional<double>(*heap) : std::nullopt;
    };
    return {placeOn(source_.grid()->plan().x()), placeOn(source_.grid()->plan().y())};
}

std::optional<MapCell> MapView::cellInFocus() const
{
    if (!isCurrent()) return std::nullopt;
    if (const std::optional<MapCell> pointed = pointer_ ? cellAt(*pointer_) : std::nullopt) return pointed;
    const auto [x, y] = crosshair();
    if (!x || !y || *x != std::floor(*x) || *y != std::floor(*y)) return std::nullopt;
    return MapCell{static_cast<Heap>(*x), static_cast<Heap>(*y)};
}

BoardCell MapView::positionOf(MapCell cell) const
{
    return {static_cast<int>(cell.column), static_cast<int>(source_.grid()->plan().y().numbers.first + cell.row)};
}

void MapView::open(MapCell cell)
{
    const std::shared_ptr<const MapGrid> grid = source_.grid();
    const MapPlan& plan = grid->plan();
    if (plan.kind() == MapKind::Board)
        token_.choose(positionOf(cell));
    else
        openSweptRule(document_, plan.rules.sweep, plan.ruleOf(cell.column, cell.row), tr("choose a rule on the map"));
    if (plan.x().name == "n") document_.selectHeap(cell.column);
}

void MapView::step(Heap columns, Heap rows)
{
    const auto [x, y] = crosshair();
    const MapBlock shown = window_.cells();
    pointer_.reset();
    const MapCell next{std::clamp<Heap>(x ? std::llround(*x) + columns : 0, shown.columns.first, shown.columns.last),
                       std::clamp<Heap>(y ? std::llround(*y) + rows : 0, shown.rows.first, shown.rows.last)};
    token_.isPlaying() ? token_.aimAt(positionOf(next)) : open(next);
}

void MapView::paintPicture(QPainter& painter)
{
    if (picture_) picture_->paint(painter);
    if (!isCurrent()) return;

    const QRectF area = picture_->area();
    painter.setClipRect(area);
    paintToken(painter);
    // Lines through a position would pass for its options.
    const auto [x, y] = token_.cell() ? std::array<std::optional<double>, 2>() : crosshair();
    const QPointF middle = picture_->pointOf({x.value_or(0) + 0.5, y.value_or(0) + 0.5});
    const std::optional<MapCell> cell = cellInFocus();
    // Light on dark, so that it shows on every color.
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 110), 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        if (x) painter.drawLine(QLineF(middle.x(), area.top(), middle.x(), area.bottom()));
        if (y) painter.drawLine(QLineF(area.left(), middle.y(), area.right(), middle.y()));
        if (cell && positionOf(*cell) != token_.cell())
            painter.drawRect(picture_->boxOf(cell->column, cell->row).adjusted(-1.5, -1.5, 1.5, 1.5));
    }
}

void MapView::paintToken(QPainter& painter) const
{
    if (!token_.cell()) return;
    const int firstY = token_.board()->rules().firstY;
    const auto boxOf = [&](BoardCell cell) { return picture_->boxOf(cell.x, cell.y - firstY).normalized(); };
    const auto ring = [&](BoardCell cell, const QColor& color, double leastRadius) {
        const QRectF box = boxOf(cell);
        const double radius = std::max(leastRadius, std::min(box.width(), box.height()) / 2);
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), 4), QPen(color, 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(box.center(), radius, radius);
        }
    };
    painter.save();
    if (const std::optional<BoardToken::Judged>& judged = token_.judged()) {
        // Options come by x and then y, so those of a column join into strips.
        const std::vector<BoardCell>& options = judged->advice.options;
        for (std::size_t first = 0, last = 0; first < options.size(); first = ++last) {
            while (last + 1 < options.size() && options[last + 1] == BoardCell{options[last].x, options[last].y + 1})
                ++last;
            QRectF strip = boxOf(options[first]) | boxOf(options[last]);
            strip.setSize(strip.size().expandedTo({1, 1}));
            painter.fillRect(strip, QColor(255, 255, 255, 150));
        }
        for (const BoardCell option : options) picture_->paintValue(painter, option.x, option.y - firstY, Qt::black);
        painter.setRenderHint(QPainter::Antialiasing);
        constexpr std::size_t mostRings = 200;
        const std::span winning(judged->advice.winningOptions);
        if (!token_.isPlaying())
            for (const BoardCell option : winning.first(std::min(winning.size(), mostRings)))
                ring(option, Qt::white, 4);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    ring(*token_.cell(), QColor(0xff, 0x5a, 0x36), 7);
    painter.restore();
}

void MapView::wheelEvent(QWheelEvent* event)
{
    if (!isCurrent() || drag_) return;
    const QPoint turn = event->angleDelta();
    const double factor = std::pow(0.75, 1.0 * (turn.x() + turn.y()) / int{QWheelEvent::DefaultDeltasPerStep});
    zoom(event->modifiers().testFlag(Qt::ControlModifier) ? 1 : factor,
         event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : factor, unitsAt(event->position()));
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    if (isCurrent() && event->button() == Qt::LeftButton) drag_ = Drag{unitsAt(event->position()), window_};
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(unitsAt(event->position()));
    if (drag_ && isCurrent() && (drag_->hasMoved || (*pointer_ - drag_->start).manhattanLength() >= 4)) {
        drag_->hasMoved = true;
        setCursor(Qt::ClosedHandCursor);
        const QPointF shift = *pointer_ - drag_->start;
        const auto& [x, y] = drag_->window;
        moveTo({x.moved(-shift.x() / picture_->area().width() * x.length(), source_.grid()->columns()),
                y.moved(shift.y() / picture_->area().height() * y.length(), source_.grid()->rows())});
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    unsetCursor();
    if (const std::optional<MapCell> cell = cellAt(unitsAt(event->position())); cell && drag && !drag->hasMoved)
        open(*cell);
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    if (!isCurrent()) return PictureView::keyPressEvent(event);
    const auto [x, y] = crosshair();
    const QPointF centre = x && y ? picture_->pointOf({*x + 0.5, *y + 0.5}) : picture_->area().center();
    switch (event->key()) {
    case Qt::Key_Left: return step(-1, 0);
    case Qt::Key_Right: return step(1, 0);
    case Qt::Key_Up: return step(0, 1);
    case Qt::Key_Down: return step(0, -1);
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoom(0.5, 0.5, centre);
    case Qt::Key_Minus: return zoom(2, 2, centre);
    case Qt::Key_Home: return showAll();
    case Qt::Key_Return:
    case Qt::Key_Enter: return token_.aim() ? token_.choose(*token_.aim()) : PictureView::keyPressEvent(event);
    case Qt::Key_Escape: return token_.cell() ? token_.deselect() : PictureView::keyPressEvent(event);
    default: PictureView::keyPressEvent(event);
    }
}

} // namespace grundyscope
