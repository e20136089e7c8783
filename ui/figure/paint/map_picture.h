#pragma once

#include "core/analysis/map/map_raster.h"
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

/// The map as its settings show it, with no words but the conjecture that it tests.
MapSpec specOfMap(const std::shared_ptr<const MapGrid>& grid, const MapSettings& settings);

/// A map fitted to a size, with its axes, color bar and legend, for the screen and for exports. Safe on any thread.
class MapPicture {
public:
    /// O(cells in view + pixels).
    MapPicture(MapSpec spec, const Medium& medium, const Progress& progress);

    void paint(QPainter& painter) const;

    const MapSpec& spec() const { return spec_; }

    /// Where the cells stand.
    QRectF area() const { return area_; }

    /// A place in cells, counted from the lower left corner of the whole map, as a point of the picture; and back.
    QPointF pointOf(QPointF place) const;
    QPointF placeAt(QPointF point) const;

    QRectF boxOf(Heap column, Heap row) const;

    /// Writes the value into a cell of a board, if its cells have room for theirs.
    void paintValue(QPainter& painter, Heap column, Heap row, const QColor& ink) const;

    /// Whether each cell is a shape of its own, and not part of an image.
    bool hasVectorCells() const { return image_.isNull(); }

private:
    struct Key {
        QString text;
        QColor color;
        bool isOfAnyColor = false; ///< Its swatch is the whole scale.
        bool isStriped = false;
        QRectF line{};
    };

    void chooseKeys(const CellCensus& census);
    double layOutKeys(QSize size);
    void layOut(QSize size);
    void addTick(QPointF foot, QPointF step, const QRectF& room, int alignment, const std::string& label);
    void paintVectorCells(QPainter& painter) const;
    bool hasRoomForValues() const;
    void paintValues(QPainter& painter) const;

    MapSpec spec_;
    const Colors* colors_;
    ColorScale scale_;
    bool hasColorBar_ = false;
    bool showsValues_ = false;
    std::vector<Key> keys_;
    QRectF area_;
    std::vector<Caption> captions_;
    QList<QLineF> ticks_;
    QImage image_;
};

/// The cells alone, for a small picture.
QImage drawMapThumbnail(const MapGrid& grid, const Medium& medium, const Progress& progress);

} // namespace grundyscope
