#pragma once

#include "ui/panels/terms/grid_sheet.h"

#include <QAbstractScrollArea>

#include <functional>

namespace grundyscope {

class Document;
struct Colors;

/// A table of numbers that is as fast with 10⁹ rows as with ten, which a QTableView is not.
/// It shows and sets the document's selected heap; with Shift or a drag, the selection spans a range of heaps.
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
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int, int) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int widthOfDigits(int digits) const;
    int rowHeight() const;
    void updateScrollBars();

    void paintTitles(QPainter& painter, const Colors& colors) const;
    void paintCell(QPainter& painter, const Colors& colors, GridPlace place, GridCell cell) const;

    std::optional<GridPlace> selectedPlace() const;
    void selectAt(QPoint position, bool extends);
    void select(GridPlace place, bool extends);
    GridPlace lastCellUpTo(GridPlace place) const;

    Document& document_;
    SheetPointer sheet_;
    std::function<bool(GridPlace, Heap)> standsOut_;
    std::optional<Heap> anchor_;
    bool isSelecting_ = false;
    int marginWidth_ = 1;
    int cellWidth_ = 1;
};

} // namespace grundyscope
