#pragma once

#include "core/display/raster/axis_scale.h"
#include "ui/figure/scene/fold.h"
#include "ui/theme/palette.h"

#include <QRectF>

class QPainter;

namespace grundyscope {

struct FigureSpec;

/// A fold fitted to a size, for the screen and for exports: a small plot a row, one under the other, so that
/// equal values stand in columns. Rows and columns that do not fit are left out, and the picture says so.
/// It reads only the terms that it shows, so it is instant at any N. Safe on any thread.
class FoldPicture {
public:
    static constexpr QSize leastSize{260, 200};

    /// Requires spec.fold. `size` is in the units of a figure's layout. The row of `selected` is among those shown.
    FoldPicture(const FigureSpec& spec, QSize size, std::optional<Heap> selected = {});

    void paint(QPainter& painter, const Colors& colors) const;

    std::optional<Heap> heapAt(QPointF point) const;

    /// The cell of a heap, if it is shown.
    std::optional<QRectF> cellOf(Heap heap) const;

    const QString& caption() const { return caption_; }

private:
    struct Cell {
        Heap heap = 0;
        Term value = 0;
        Nimber level = 0;
        bool breaksPattern = false;
    };

    struct Row {
        Heap number = 0;
        double top = 0;
        std::vector<Cell> cells{};
    };

    void chooseColumns();
    double addWords(const QString& title, double width);
    void addRows(HeapRange range, double top, double bottom);
    void fitColumns(double width);
    QRectF boxOf(const Row& row, Heap heap) const;

    void paintColumnTitles(QPainter& painter, const Colors& colors) const;
    void paintMargins(QPainter& painter, const Row& row, const Colors& colors) const;
    void paintCells(QPainter& painter, const Row& row, const Colors& colors) const;

    Fold fold_;
    std::optional<Heap> selected_;
    QString title_;
    QString caption_;
    QRectF titleBox_;
    QRectF captionBox_;
    std::vector<Row> rows_;
    std::vector<Heap> columns_; ///< Those shown, in order.
    Extent levels_;
    double left_ = 0;
    double cellWidth_ = 1;
    double rowHeight_ = 1;
    bool writesValues_ = false;
};

} // namespace grundyscope
