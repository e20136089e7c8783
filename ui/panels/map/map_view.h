#pragma once

#include "ui/figure/paint/map_picture.h"
#include "ui/panels/map/map_figure_source.h"

#include <QWidget>

namespace grundyscope {

struct MapCell {
    Heap column = 0;
    Heap row = 0;

    bool operator==(const MapCell&) const = default;
};

/// The picture of a map under the mouse and the keyboard, with a crosshair where the sliders stand.
class MapView : public QWidget {
    Q_OBJECT

public:
    MapView(Document& document, const MapFigureSource& figureSource);

    /// What is on the screen, which may lag behind its source.
    const std::optional<MapPicture>& picture() const { return picture_; }

    /// The cell under the pointer, or else that of the sliders and the selected heap.
    std::optional<MapCell> cellInFocus() const;

    QSize minimumSizeHint() const override { return MapPicture::leastSize; }

signals:
    void focusMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPointF start;
        MapWindow window;
        bool hasMoved = false;
    };

    bool isCurrent() const { return picture_ && picture_->spec().grid == figureSource_.grid(); }
    void redraw();
    void moveTo(const MapWindow& window);
    void zoom(double xFactor, double yFactor, QPointF around);
    std::optional<MapCell> cellAt(QPointF point) const;
    std::array<std::optional<double>, 2> crosshair() const;
    void open(MapCell cell);
    void step(Heap columns, Heap rows);

    Document& document_;
    const MapFigureSource& figureSource_;
    MapWindow window_; ///< Finer than the whole cells that the study keeps.
    std::optional<MapPicture> picture_;
    bool isOutdated_ = false;
    std::optional<QPointF> pointer_;
    std::optional<Drag> drag_;
    JobRunner job_;
};

} // namespace grundyscope
