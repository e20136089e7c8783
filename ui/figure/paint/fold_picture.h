#pragma once

#include "ui/figure/paint/layout.h"
#include "ui/figure/scene/fold.h"

namespace grundyscope {

/// A fold fitted to a size, for the screen and for exports: a small plot a row, one under the other, so that
/// equal values stand in columns. Rows and columns that do not fit are left out, and the picture says so.
/// It reads only the terms that it shows, so it is instant at any N. Safe on any thread.
class FoldPicture {
public:
    FoldPicture(const FoldSpec& spec, const Medium& medium);

    void paint(QPainter& painter) const;

    std::optional<Heap> heapAt(QPointF point) const;

    /// The cell of a heap, if it is shown.
    std::optional<QRectF> cellOf(Heap heap) const;

    const QString& caption() const { return words_.back().text; }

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
    void addWords(const QString& text, Caption::Style style, double width);
    void addRows(HeapRange range, double top, double bottom);
    void fitColumns(double width);
    QRectF boxOf(const Row& row, Heap heap) const;

    void paintColumnTitles(QPainter& painter) const;
    void paintMargins(QPainter& painter, const Row& row) const;
    void paintCells(QPainter& painter, const Row& row) const;

    Fold fold_;
    std::optional<Heap> selected_;
    const Colors* colors_;
    std::vector<Caption> words_; ///< The title and the caption.
    std::vector<Row> rows_;
    std::vector<Heap> columns_; ///< Those shown, in order.
    Extent levels_;
    double left_ = 0;
    double cellWidth_ = 1;
    double rowHeight_ = 1;
    bool writesValues_ = false;
};

} // namespace grundyscope
