#pragma once

#include "core/analysis/map/map_raster.h"
#include "ui/figure/paint/ink.h"
#include "ui/figure/paint/layout.h"

#include <QImage>

namespace grundyscope {

/// What a picture of a map shows. A plain value that is cheap to copy.
struct MapSpec {
    std::shared_ptr<const MapGrid> grid{}; ///< It may still be filling.
    MapWindow window{};
    std::optional<bool> logarithmic{}; ///< Of the colors; by default as suits what is shown.
    QString title{};
    QString caption{};
    bool showsLegend = true;
};

/// A map fitted to a size, with its axes, color bar and legend, for the screen and for exports. Safe on any thread.
class MapPicture {
public:
    static constexpr QSize leastSize{260, 200};

    /// `size` is in the units of a figure's layout. O(cells in view + pixels).
    MapPicture(MapSpec spec, QSize size, Medium medium, const Colors& colors, const Progress& progress);

    void paint(QPainter& painter) const;

    const MapSpec& spec() const { return spec_; }

    /// Where the cells stand.
    QRectF area() const { return area_; }

    /// A place in cells, counted from the lower left corner of the whole map, as a point of the picture; and back.
    QPointF pointOf(QPointF place) const;
    QPointF placeAt(QPointF point) const;

    /// Whether each cell is a shape of its own, and not part of an image.
    bool hasVectorCells() const { return image_.isNull(); }

private:
    struct Key {
        QString text;
        QColor color;
        bool isStriped = false;
        QPointF place{};
    };

    void chooseKeys(const CellCensus& census);
    double layOutKeys(double width);
    void layOut(QSize size);
    void paintVectorCells(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintColorBar(QPainter& painter) const;
    void paintKeys(QPainter& painter) const;

    MapSpec spec_;
    const Colors* colors_;
    CellInks inks_;
    ColorScale scale_;
    bool hasColorBar_ = false;
    std::vector<Key> keys_;
    double keysTop_ = 0;
    QSizeF size_;
    QRectF area_;
    std::vector<MapTick> xTicks_;
    std::vector<MapTick> yTicks_;
    std::vector<MapTick> barTicks_;
    QImage image_;
};

/// The cells alone, for a small picture.
QImage drawMapThumbnail(const MapGrid& grid, QSize size, double pixelRatio, const Colors& colors,
                        const Progress& progress);

} // namespace grundyscope
