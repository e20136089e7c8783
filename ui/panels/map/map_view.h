#pragma once

#include "ui/figure/paint/map_picture.h"
#include "ui/figure/paint/picture_view.h"
#include "ui/panels/map/board_token.h"
#include "ui/panels/map/map_figure_source.h"

namespace grundyscope {

struct MapCell {
    Heap column = 0;
    Heap row = 0;
};

/// The picture of a map under the mouse and the keyboard, with a crosshair where the sliders stand.
/// On a board it shows the token and its options.
class MapView : public PictureView {
    Q_OBJECT

public:
    MapView(Document& document, const MapFigureSource& source, BoardToken& token);

    /// What is on the screen, which may lag behind its source.
    const std::optional<MapPicture>& picture() const { return picture_; }

    /// The cell under the pointer, or else that of the sliders and the selected heap.
    std::optional<MapCell> cellInFocus() const;

signals:
    void focusMoved();

protected:
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent*) override { showAll(); }
    void leaveEvent(QEvent*) override { pointAt(std::nullopt); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPointF start;
        MapWindow window;
        bool hasMoved = false;
    };

    bool isCurrent() const { return picture_ && picture_->spec().grid == source_.grid(); }
    bool hasContent() const override { return source_.grid() != nullptr; }
    void draw(const Medium& medium) override;
    void release() override;
    void paintPicture(QPainter& painter) override;
    void paintToken(QPainter& painter) const;
    void pointAt(std::optional<QPointF> point);
    void showAll();
    void showPlayFrom(BoardCell start);
    void moveTo(const MapWindow& window);
    void zoom(double xFactor, double yFactor, QPointF around);
    std::optional<MapCell> cellAt(QPointF point) const;
    std::array<std::optional<double>, 2> crosshair() const;
    BoardCell positionOf(MapCell cell) const;
    void open(MapCell cell);
    void step(Heap columns, Heap rows);

    Document& document_;
    const MapFigureSource& source_;
    BoardToken& token_;
    MapWindow window_; ///< Finer than the whole cells that the study keeps.
    std::optional<MapPicture> picture_;
    std::optional<QPointF> pointer_;
    std::optional<Drag> drag_;
};

} // namespace grundyscope
