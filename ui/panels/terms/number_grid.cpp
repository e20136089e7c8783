#include "ui/panels/terms/number_grid.h"

#include "ui/document/document.h"
#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <utility>

namespace grundyscope {
namespace {

constexpr int cellPadding = 9;
constexpr int bandGap = 12;

void scrollToShow(QScrollBar& bar, Heap line)
{
    const Heap shown = bar.pageStep();
    const Heap beyond = line < bar.value() ? line - bar.value() : std::max<Heap>(0, line - bar.value() - shown + 1);
    bar.setValue(static_cast<int>(std::abs(beyond) > shown ? line - shown / 2 : bar.value() + beyond));
}

void fitScrollBar(QScrollBar& bar, Heap lines, int shown)
{
    bar.setPageStep(std::max(1, shown));
    bar.setRange(0, static_cast<int>(std::max<Heap>(0, lines - bar.pageStep())));
}

} // namespace

NumberGrid::NumberGrid(Document& document) : document_(document), colorsJob_(document.jobs(), tr("Coloring the terms"))
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or its coming would change how many columns fit.
    connect(&document, &Document::selectionChanged, this, [this] {
        if (!isSelecting_) anchor_ = document_.selectedHeap();
        viewport()->update();
    });
    connect(&document, &Document::viewChanged, this, &NumberGrid::followColoring);
    connect(&document, &Document::resultsChanged, this, [this] {
        colorsJob_.abandon();
        heapColors_.reset();
        coloring_.reset();
        followColoring();
    });
    followTextSize(*this, [this] {
        if (!sheet_) return;
        updateScrollBars();
        emit resized();
    });
}

void NumberGrid::followColoring()
{
    const Coloring coloring = document_.view().coloring;
    if (!isVisible() || !document_.results() || std::exchange(coloring_, coloring) == coloring) return;
    colorsJob_.start([results = document_.results(),
                      coloring](const Progress& progress) { return HeapColors(*results, coloring, progress); },
                     [this](HeapColors colors) {
                         heapColors_ = std::move(colors);
                         viewport()->update();
                     });
}

void NumberGrid::setSheet(std::optional<GridSheet> sheet)
{
    sheet_ = std::move(sheet);
    cursor_.reset();
    if (sheet_) updateScrollBars();
    viewport()->update();
}

int NumberGrid::widthOfDigits(int digits) const
{
    QFont bold = font();
    bold.setBold(true);
    return QFontMetrics(bold).horizontalAdvance(QString(digits, '0')) + 2 * cellPadding;
}

int NumberGrid::rowHeight() const
{
    return fontMetrics().height() + (sheet_ && sheet_->rowsInBand > 1 ? 7 + bandGap / 2 : 7);
}

Heap NumberGrid::columnsThatFit(int digits, Heap largestRowNumber) const
{
    return (viewport()->width() - widthOfDigits(digitsOf(largestRowNumber) + 1)) / widthOfDigits(digits);
}

void NumberGrid::updateScrollBars()
{
    const int rowDigits = sheet_->rows == 0 ? 1 : digitsOf(sheet_->rowNumber(sheet_->rows - 1));
    const auto roomFor = [this](const QString& title) {
        return fontMetrics().horizontalAdvance(title) + 2 * cellPadding;
    };
    marginWidth_ = std::max({widthOfDigits(rowDigits + 1), roomFor(sheet_->cornerTitle),
                             sheet_->rows > 1 ? roomFor(sheet_->marginOf(1)) : 0});

    // Cells spread out over spare room, but not so far that the eye loses the row.
    const int room = viewport()->width() - marginWidth_;
    const int needed = widthOfDigits(sheet_->cellDigits);
    cellWidth_ =
        std::clamp(static_cast<int>((room - cellPadding) / std::max<Heap>(1, sheet_->columns)), needed, needed + 30);

    fitScrollBar(*verticalScrollBar(), sheet_->rows, viewport()->height() / rowHeight() - 1);
    fitScrollBar(*horizontalScrollBar(), sheet_->columns, room / cellWidth_);
}

HeapRange NumberGrid::visibleRows() const
{
    const Heap first = verticalScrollBar()->value();
    return {first, first + viewport()->height() / rowHeight()};
}

HeapRange NumberGrid::visibleColumns() const
{
    const Heap first = horizontalScrollBar()->value();
    return {first, first + horizontalScrollBar()->pageStep()};
}

QRect NumberGrid::cellRect(GridPlace place) const
{
    const QRect slot(marginWidth_ + static_cast<int>(place.column - visibleColumns().first) * cellWidth_,
                     static_cast<int>(place.row - visibleRows().first + 1) * rowHeight(), cellWidth_, rowHeight());
    if (!sheet_ || sheet_->rowsInBand == 1 || place.row < visibleRows().first) return slot;
    return place.row % sheet_->rowsInBand == 0 ? slot.adjusted(0, bandGap / 2, 0, 0)
                                               : slot.adjusted(0, 0, 0, -bandGap / 2);
}

void NumberGrid::reveal(GridPlace place)
{
    scrollToShow(*verticalScrollBar(), place.row);
    scrollToShow(*horizontalScrollBar(), place.column);
}

void NumberGrid::revealSelection()
{
    if (const auto place = selectedPlace()) reveal(*place);
}

std::optional<GridPlace> NumberGrid::selectedPlace() const
{
    const std::optional<Heap> heap = document_.selectedHeap();
    if (!sheet_ || !heap) return std::nullopt;
    const auto cell = cursor_ ? sheet_->cellAt(*cursor_) : std::nullopt;
    return cell && cell->heap == heap ? cursor_ : sheet_->placeOf(*heap);
}

HeapRange NumberGrid::selectedRange() const
{
    const std::optional<Heap> heap = document_.selectedHeap();
    if (!heap || !anchor_ || anchor_ == heap) return {};
    return {std::min(*heap, *anchor_), std::min(std::max(*heap, *anchor_), document_.results()->lastHeap())};
}

void NumberGrid::resizeEvent(QResizeEvent*)
{
    if (sheet_) updateScrollBars();
    emit resized();
}

void NumberGrid::scrollContentsBy(int, int)
{
    viewport()->update();
    emit scrolled();
}

void NumberGrid::paintEvent(QPaintEvent*)
{
    const Colors& colors = Colors::of(palette());
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colors.ground);
    if (!sheet_) return;

    const auto write = [&](QRect box, const QString& text) {
        painter.drawText(box.adjusted(-cellPadding, 0, -cellPadding, 0), Qt::AlignRight | Qt::AlignVCenter, text);
    };
    painter.fillRect(0, rowHeight() - 1, viewport()->width(), 1, colors.grid);
    painter.fillRect(marginWidth_ - 1, 0, 1, viewport()->height(), colors.grid);
    painter.setPen(colors.faintText);
    write({0, 0, marginWidth_, rowHeight()}, sheet_->cornerTitle);

    const HeapRange rows{visibleRows().first, std::min(visibleRows().last, sheet_->rows - 1)};
    const HeapRange columns{visibleColumns().first, std::min(visibleColumns().last, sheet_->columns - 1)};
    for (Heap column = columns.first; column <= columns.last; ++column)
        write(cellRect({rows.first - 1, column}), sheet_->columnTitle(column));
    for (Heap row = rows.first; row <= rows.last; ++row) {
        const QRect first = cellRect({row, columns.first});
        write({0, first.top(), marginWidth_, first.height()}, sheet_->marginOf(row));
    }

    painter.setRenderHint(QPainter::Antialiasing);
    for (Heap row = rows.first; row <= rows.last; ++row)
        for (Heap column = columns.first; column <= columns.last; ++column)
            if (const auto cell = sheet_->cellAt({row, column})) paintCell(painter, colors, {row, column}, *cell);
}

void NumberGrid::paintCell(QPainter& painter, const Colors& colors, GridPlace place, GridCell cell) const
{
    const Series& g = *document_.results()->g();
    const std::optional<Heap> selected = document_.selectedHeap();
    const HeapRange range = selectedRange();
    const bool isSelected = selected == cell.heap || range.contains(cell.heap);
    const bool sharesValue = range.empty() && selected && g.at(*selected) == g.at(cell.heap);

    const QRect box = cellRect(place);
    const QRectF tile = box.adjusted(1, 1, -1, -1);
    if (!isSelected && cell.isColored && heapColors_ && coloring_ != Coloring::None) {
        // The plot's colours are too pale, or too dark, to write in. So the number stays plain, on a tint.
        painter.setPen(Qt::NoPen);
        painter.setBrush(blend(heapColors_->ofHeap(cell.heap, colors), colors.ground, tintOfCell));
        painter.drawRoundedRect(tile, 3, 3);
    }
    if (isSelected || sharesValue || cell.isMismatch) {
        painter.setPen(cell.isMismatch ? QPen(colors.warning, 2.5) : QPen(colors.text, 1.2));
        painter.setBrush(isSelected ? QBrush(colors.text) : QBrush());
        painter.drawRoundedRect(tile.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }

    QFont face = font();
    face.setBold(cell.isMismatch || (standsOut_ && standsOut_(place, cell.heap)));
    painter.setFont(face);
    const QColor ink = isSelected ? colors.ground : colors.text;
    painter.setPen(ink);
    QRect written;
    painter.drawText(box.adjusted(0, 0, -cellPadding, 0), Qt::AlignRight | Qt::AlignVCenter,
                     QString::number(cell.number).replace('-', u'−'), &written);
    if (!cell.isStruck) return;

    // Slanted and thin, so that the number can still be compared with the one beneath.
    painter.setPen(QPen(isSelected ? ink : colors.warning, 1.3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(written.left() - 2, tile.bottom() - 5, written.right() + 4, tile.top() + 4));
}

void NumberGrid::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) selectAt(event->pos(), event->modifiers().testFlag(Qt::ShiftModifier));
}

void NumberGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton)) selectAt(event->pos(), true);
}

void NumberGrid::selectAt(QPoint position, bool extends)
{
    if (!sheet_ || position.x() < marginWidth_ || (position.y() < rowHeight() && !extends)) return;
    const GridPlace place{visibleRows().first + position.y() / rowHeight() - 1,
                          visibleColumns().first + (position.x() - marginWidth_) / cellWidth_};
    if (place.row >= 0 && place.row < sheet_->rows && place.column < sheet_->columns) select(place, extends);
}

void NumberGrid::select(GridPlace place, bool extends)
{
    const auto cell = sheet_->cellAt(place);
    if (!cell) return;
    if (!extends || !anchor_) anchor_ = cell->heap;
    cursor_ = place;

    const QScopedValueRollback selecting(isSelecting_, true);
    document_.selectHeap(cell->heap);
    reveal(place);
    viewport()->update();
}

GridPlace NumberGrid::lastCellUpTo(GridPlace place) const
{
    place.row = std::clamp<Heap>(place.row, 0, sheet_->rows - 1);
    place.column = std::clamp<Heap>(place.column, 0, sheet_->columns - 1);
    if (sheet_->cellAt(place)) return place;

    Heap filled = 0;
    for (Heap empty = place.column; empty - filled > 1;) {
        const Heap middle = (filled + empty) / 2;
        (sheet_->cellAt({place.row, middle}) ? filled : empty) = middle;
    }
    return {place.row, filled};
}

void NumberGrid::keyPressEvent(QKeyEvent* event)
{
    if (!sheet_ || sheet_->rows == 0 || sheet_->columns == 0) return event->ignore();
    const std::optional<GridPlace> from = selectedPlace();
    GridPlace to = from.value_or(GridPlace{visibleRows().first, visibleColumns().first});
    const Heap step = from ? 1 : 0; // The first press selects the first cell in view.
    const bool toCorner = event->modifiers().testFlag(Qt::ControlModifier);

    switch (event->key()) {
    case Qt::Key_Up: to.row -= step; break;
    case Qt::Key_Down: to.row += step; break;
    case Qt::Key_PageUp: to.row -= verticalScrollBar()->pageStep(); break;
    case Qt::Key_PageDown: to.row += verticalScrollBar()->pageStep(); break;
    case Qt::Key_Home: to = {toCorner ? 0 : to.row, 0}; break;
    case Qt::Key_End: to = {toCorner ? sheet_->rows : to.row, sheet_->columns}; break;
    case Qt::Key_Left:
        to.column -= step;
        if (to.column < 0 && to.row > 0) to = {to.row - 1, sheet_->columns};
        break;
    case Qt::Key_Right:
        to.column += step;
        if (lastCellUpTo(to) != to && to.row + 1 < sheet_->rows) to = {to.row + 1, 0};
        break;
    default: return event->ignore();
    }

    const Heap column = to.column;
    to = lastCellUpTo(to);
    if (sheet_->rowsInBand > 1 && !sheet_->cellAt(to)) { // The lower row of a band may be empty.
        const bool goesOn = from && to.row == from->row + 1 && to.row + 1 < sheet_->rows;
        to = lastCellUpTo({to.row + (goesOn ? 1 : -1), column});
    }
    reveal(to); // Even if its cell is still to be read.
    select(to, event->modifiers().testFlag(Qt::ShiftModifier));
}

} // namespace grundyscope
