#pragma once

#include "ui/figure/scene/heap_colors.h"
#include "ui/jobs/job_runner.h"
#include "ui/panels/terms/grid_sheet.h"

#include <QAbstractScrollArea>

#include <functional>

namespace grundyscope {

class Document;

/// A table of numbers that is as fast with 10⁹ rows as with ten, which a QTableView is not.
/// It shows and sets the document's selected heap; with Shift or a drag, the selection spans a range of heaps.
/// A cell has the colour that its heap has in the plots.
class NumberGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit NumberGrid(Document& document);

    /// A sheet must be of the document's results. The grid stays where it is scrolled.
    void setSheet(SheetPointer sheet);
    const SheetPointer& sheet() const { return sheet_; }

    /// Tells which cells are first occurrences, which stand out.
    void setEmphasis(std::function<bool(GridPlace, Heap)> standsOut) { standsOut_ = std::move(standsOut); }

    /// How many cells of so many digits fit beside the row numbers.
    Heap columnsThatFit(int digits, Heap largestRowNumber) const;

    HeapRange visibleRows() const;
    HeapRange visibleColumns() const;
    QRect cellRect(GridPlace place) const;

    /// Scrolls just far enough, or to the middle after a long jump.
    void reveal(GridPlace place);
    void revealSelection();

    /// The heaps from where the selection began to the selected heap; empty unless those differ.
    HeapRange selectedRange() const;

signals:
    void scrolled();
    void resized();

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int, int) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int widthOfDigits(int digits) const;
    int rowHeight() const;
    void updateScrollBars();
    void followColoring();

    void paintTitles(QPainter& painter, const Colors& colors) const;
    void paintTile(QPainter& painter, const Colors& colors, const QRectF& tile, Heap heap, bool isColored) const;
    void paintCell(QPainter& painter, const Colors& colors, GridPlace place, GridCell cell) const;

    std::optional<GridPlace> selectedPlace() const;
    void selectAt(QPoint position, bool extends);
    void select(GridPlace place, bool extends);
    GridPlace lastCellUpTo(GridPlace place) const;

    Document& document_;
    SheetPointer sheet_;
    std::function<bool(GridPlace, Heap)> standsOut_;
    std::optional<Heap> anchor_;
    std::optional<GridPlace> cursor_; ///< The cell last chosen here, as a sheet may hold its heap twice.
    bool isSelecting_ = false;
    int marginWidth_ = 1;
    int cellWidth_ = 1;

    std::optional<Coloring> coloring_; ///< Of heapColors_, or of the job that makes them.
    std::optional<HeapColors> heapColors_;
    JobRunner colorsJob_;
};

} // namespace grundyscope
