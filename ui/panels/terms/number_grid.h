#pragma once

#include "ui/figure/scene/heap_colors.h"
#include "ui/jobs/job_runner.h"

#include <QAbstractScrollArea>

#include <functional>
#include <optional>

namespace grundyscope {

class Document;

struct GridPlace {
    Heap row = 0;
    Heap column = 0;

    bool operator==(const GridPlace&) const = default;
};

/// A number that belongs to a heap.
struct GridCell {
    Heap heap = 0;
    std::int64_t number = 0;
    bool isColored = true; ///< In the colour of its heap's dot.
    bool isStruck = false;
    bool isMismatch = false;
};

/// What a NumberGrid shows: up to 2³¹ − 1 rows and columns, of which only those in view are ever asked for.
/// The cells of a row have no gaps between them, and start at column 0. It is safe to read from any thread.
struct GridSheet {
    Heap rows = 0;
    Heap columns = 0;
    int cellDigits = 1; ///< The characters that a cell needs.
    std::function<std::optional<GridCell>(GridPlace)> cellAt;
    std::function<std::optional<GridPlace>(Heap)> placeOf; ///< Where a heap stands, or would.
    std::function<Heap(Heap row)> rowNumber;
    std::function<QString(Heap row)> rowTitle{}; ///< In place of the row's number, if there is one.
    QString cornerTitle = "n";
    std::function<QString(Heap column)> columnTitle = [](Heap column) { return '+' + QString::number(column); };
    Heap rowsInBand = 1; ///< So many rows belong together, and stand apart from the next ones.

    QString marginOf(Heap row) const { return rowTitle ? rowTitle(row) : QString::number(rowNumber(row)); }
};

/// How much of its heap's colour a cell has.
constexpr double tintOfCell = 0.2;

inline int digitsOf(std::int64_t number)
{
    return static_cast<int>(QString::number(number).size());
}

/// A table of numbers that is as fast with 10⁹ rows as with ten, which a QTableView is not.
/// It shows and sets the document's selected heap; with Shift or a drag, the selection spans a range of heaps.
/// A cell has the colour that its heap has in the plots.
class NumberGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit NumberGrid(Document& document);

    /// A sheet must be of the document's results. The grid stays where it is scrolled.
    void setSheet(std::optional<GridSheet> sheet);
    const std::optional<GridSheet>& sheet() const { return sheet_; }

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
    void showEvent(QShowEvent*) override { followColoring(); }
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

    void paintCell(QPainter& painter, const Colors& colors, GridPlace place, GridCell cell) const;

    std::optional<GridPlace> selectedPlace() const;
    void selectAt(QPoint position, bool extends);
    void select(GridPlace place, bool extends);
    GridPlace lastCellUpTo(GridPlace place) const;

    Document& document_;
    std::optional<GridSheet> sheet_;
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
