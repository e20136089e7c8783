#include "ui/panels/table/table_view.h"

#include "ui/panels/table/table_editor.h"
#include "ui/panels/table/table_header.h"
#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"

#include <QKeyEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <map>

namespace grundyscope {

TableView::TableView(TableModel& model, QScrollBar& scrollBar, TableEditor& editor)
    : model_(model), scrollBar_(scrollBar), header_(new TableHeader(model, this))
{
    const auto commit = [this, &editor](const QString& text) {
        const Heap row = model_.offset() + currentIndex().row();
        const int column = currentIndex().column();
        if (!boundOf(column)) return true;
        const bool isInSelection = selectionModel()->isSelected(currentIndex());
        return editor.type(isInSelection ? selection() : TableSelection{model_.rows(), {{{row, row}, column, column}}},
                           *boundOf(column), text);
    };
    delegate_ = new CellDelegate(commit, this);
    setItemDelegate(delegate_);
    setHorizontalHeader(header_);
    header_->setSectionsClickable(true);
    verticalHeader()->hide();
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setMinimumSectionSize(1);
    }
    followTextSize(*this, [this] { verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5); });
    setModel(&model);
    // To paint itself, a header asks of every row whether it is selected. This one is shown no selection.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(&model, this));

    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(delegate_, &CellDelegate::leftBy, this, &TableView::stepFromField);
    connect(&scrollBar, &QScrollBar::valueChanged, this, &TableView::scrollToRow);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &TableView::followScroll);
    connect(&model, &TableModel::dataChanged, this, &TableView::fitColumns);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { wholeSelection_.reset(); });
    keepPlaceOverReset();
}

int TableView::heightOfRows(int count) const
{
    return horizontalHeader()->sizeHint().height() + count * verticalHeader()->defaultSectionSize();
}

Heap TableView::topRow() const
{
    return model_.offset() + verticalScrollBar()->value();
}

int TableView::rowsOnScreen() const
{
    return std::max(viewport()->height() / verticalHeader()->defaultSectionSize(), 1);
}

QModelIndex TableView::cellAt(Heap row, int column) const
{
    return model_.index(static_cast<int>(row - model_.offset()), column);
}

std::optional<Heap> TableView::currentHeap() const
{
    return currentIndex().isValid() ? std::optional(model_.heapAt(currentIndex())) : std::nullopt;
}

TableSelection TableView::selection() const
{
    if (wholeSelection_) return {model_.rows(), *wholeSelection_};
    TableSelection cells{model_.rows(), {}};
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        HeapRange rows{model_.offset() + range.top(), model_.offset() + range.bottom()};
        if (range.height() == model_.rowCount()) rows = {0, cells.rows.size() - 1}; // A whole column.
        cells.ranges.push_back({rows, range.left(), range.right()});
    }
    return cells;
}

void TableView::select(const CellRange& cells)
{
    clearSelection();
    selectInWindow(cells);
    wholeSelection_ = {cells};
}

void TableView::selectInWindow(const CellRange& cells)
{
    const Heap first = std::max(cells.rows.first, model_.offset());
    const Heap last = std::min(cells.rows.last, model_.offset() + model_.rowCount() - 1);
    if (first > last) return;
    selectionModel()->select({cellAt(first, cells.firstColumn), cellAt(last, cells.lastColumn)},
                             QItemSelectionModel::Select);
}

void TableView::goTo(Heap heap, std::optional<int> column)
{
    if (model_.rowCount() == 0) return;
    finishEditing();
    int target = column.value_or(currentIndex().isValid() ? currentIndex().column() : MaxColumn);
    if (target >= model_.columnCount() || !model_.hasColumn(target)) target = ValueColumn;
    const Heap row = std::min(model_.rows().rowFrom(heap), model_.rows().size() - 1);
    reveal(heap);
    selectionModel()->setCurrentIndex(cellAt(row, target), QItemSelectionModel::ClearAndSelect);
}

void TableView::startAtTop()
{
    selectionModel()->clear();
    scrollToRow(0);
}

void TableView::reveal(Heap heap)
{
    const Heap row = model_.rows().rowFrom(heap);
    if (row < topRow() || row >= topRow() + rowsOnScreen()) scrollToRow(row - rowsOnScreen() / 2);
}

void TableView::scrollToRow(Heap top)
{
    top = std::clamp<Heap>(top, 0, std::max<Heap>(model_.rows().size() - rowsOnScreen(), 0));
    moveWindowTo(top);
    verticalScrollBar()->setValue(static_cast<int>(top - model_.offset()));
    followScroll();
}

/// Only if the row is outside the window, or near an edge of it that has rows beyond.
void TableView::moveWindowTo(Heap row)
{
    constexpr Heap margin = 1'000;
    const Heap end = model_.offset() + model_.rowCount();
    const bool nearsTop = model_.offset() > 0 && row < model_.offset() + margin;
    const bool nearsBottom = end < model_.rows().size() && row > end - margin;
    if (!nearsTop && !nearsBottom) return;

    finishEditing();
    const QScopedValueRollback rearranging(isRearranging_, true);
    const TableSelection selected = selection();
    const QModelIndex current = currentIndex();
    const Heap currentRow = model_.offset() + current.row();
    model_.centerOn(row);
    selectionModel()->clear();
    if (current.isValid())
        selectionModel()->setCurrentIndex(cellAt(currentRow, current.column()), QItemSelectionModel::NoUpdate);
    for (const CellRange& cells : selected.ranges) selectInWindow(cells);
    wholeSelection_ = selected.ranges;
}

void TableView::followScroll()
{
    const Heap top = topRow();
    const QSignalBlocker quiet(scrollBar_);
    scrollBar_.setRange(0, static_cast<int>(std::max<Heap>(model_.rows().size() - rowsOnScreen(), 0)));
    scrollBar_.setPageStep(rowsOnScreen());
    scrollBar_.setVisible(scrollBar_.maximum() > 0);
    scrollBar_.setValue(static_cast<int>(top));
    model_.setVisibleRows({top, top + rowsOnScreen()});
    fitColumns();

    // Later, because this may be the middle of a key press that holds on to an index.
    if (model_.rows().size() <= TableModel::windowRows) return;
    QTimer::singleShot(0, this, [this] {
        const Heap row = topRow();
        moveWindowTo(row);
        verticalScrollBar()->setValue(static_cast<int>(row - model_.offset()));
    });
}

void TableView::keepPlaceOverReset()
{
    connect(&model_, &TableModel::modelAboutToBeReset, this, [this] {
        const Heap top = std::min(topRow(), model_.rows().size() - 1);
        kept_ = {top < 0 ? 0 : model_.rows().heapAt(top), currentHeap(), currentIndex().column()};
    });
    connect(&model_, &TableModel::modelReset, this, [this] {
        const QScopedValueRollback rearranging(isRearranging_, true);
        wholeSelection_.reset();
        doItemsLayout();
        scrollToRow(model_.rows().rowFrom(kept_.topHeap));
        const bool cursorRemains =
            kept_.currentHeap && (model_.rows().isFiltered() || *kept_.currentHeap < model_.rows().size());
        if (cursorRemains) goTo(*kept_.currentHeap, kept_.column);
    });
}

void TableView::fitColumns()
{
    const int top = verticalScrollBar()->value(), last = std::min(top + rowsOnScreen(), model_.rowCount() - 1);
    delegate_->setRoom(header_->fitColumns(top, last, viewport()->width(), font()));
}

void TableView::updateGeometries()
{
    QTableView::updateGeometries();
    if (isVisible()) followScroll();
}

void TableView::paintEvent(QPaintEvent* event)
{
    const Colors& colors = Colors::of(palette());
    {
        QPainter painter(viewport());
        painter.fillRect(event->rect(), colors.ground);
        painter.setPen(colors.faintText);
        if (model_.rowCount() == 0) painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No cell is edited"));
    }
    QTableView::paintEvent(event);
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    viewport()->update(); // The whole row is tinted.
    tabbedFrom_ = -1;
    if (!current.isValid() || isRearranging_) return;
    if (state() != DragSelectingState) anchor_ = {model_.offset() + current.row(), current.column()};
    if (!isGainingFocus_) emit cursorMoved(model_.heapAt(current));
}

QModelIndex TableView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (model_.rowCount() == 0) return {};
    if (!currentIndex().isValid())
        return cellAt(std::min(std::max(topRow(), model_.rows().rowFrom(1)), model_.rows().size() - 1),
                      model_.hasColumn(MaxColumn) ? MaxColumn : ValueColumn);
    return QTableView::moveCursor(action, modifiers);
}

/// Qt gives the table a cursor here if it has none. Someone who only tabs past has not chosen that heap.
void TableView::focusInEvent(QFocusEvent* event)
{
    const QScopedValueRollback gainingFocus(isGainingFocus_, true);
    QTableView::focusInEvent(event);
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    static const std::map<int, CursorAction> moves{{Qt::Key_Up, MoveUp},         {Qt::Key_Down, MoveDown},
                                                   {Qt::Key_Left, MoveLeft},     {Qt::Key_Right, MoveRight},
                                                   {Qt::Key_Home, MoveHome},     {Qt::Key_End, MoveEnd},
                                                   {Qt::Key_PageUp, MovePageUp}, {Qt::Key_PageDown, MovePageDown}};

    const int key = event->key();
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    const bool isEditable = currentIndex().flags().testFlag(Qt::ItemIsEditable);
    const bool types = !event->text().isEmpty() && event->text().front().isPrint() && !(modifiers & ~Qt::ShiftModifier);

    const bool isUp = key == Qt::Key_Up || key == Qt::Key_Home;
    const bool toAnEnd = modifiers.testFlag(Qt::ControlModifier) && (isUp || key == Qt::Key_Down || key == Qt::Key_End);
    const bool extends = modifiers.testFlag(Qt::ShiftModifier) && moves.contains(key) && currentIndex().isValid();

    if (toAnEnd)
        goToEnd(isUp, extends);
    else if (extends)
        extendTo(moveCursor(moves.at(key), modifiers));
    else if (isEditable && (key == Qt::Key_Return || key == Qt::Key_Enter))
        edit(currentIndex());
    else if (types && !isEditable)
        typeIntoSelection(event);
    else
        QTableView::keyPressEvent(event);
}

void TableView::mousePressEvent(QMouseEvent* event)
{
    const bool extends = event->button() == Qt::LeftButton && event->modifiers() == Qt::ShiftModifier;
    if (extends && (currentIndex().isValid() || wholeSelection_)) return extendTo(indexAt(event->pos()));

    const bool isOnCursor = currentIndex().isValid() && indexAt(event->pos()) == currentIndex();
    QTableView::mousePressEvent(event);
    if (isOnCursor) emit cursorMoved(model_.heapAt(currentIndex())); // The focus may have put the cursor there.
}

void TableView::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton) || event->modifiers() != Qt::ShiftModifier)
        QTableView::mouseMoveEvent(event);
    else
        extendTo(indexAt(event->pos()));
}

void TableView::goToEnd(bool top, bool extends)
{
    const Anchor anchor = anchor_;
    goTo(top ? 0 : std::numeric_limits<Heap>::max());
    if (!extends) return;
    anchor_ = anchor;
    extendTo(currentIndex());
}

void TableView::extendTo(const QModelIndex& cell)
{
    if (!cell.isValid()) return;
    const Anchor anchor = anchor_;
    const Heap row = model_.offset() + cell.row();
    selectionModel()->setCurrentIndex(cell, QItemSelectionModel::Clear);
    select({{std::min(anchor.row, row), std::max(anchor.row, row)},
            std::min(anchor.column, cell.column()),
            std::max(anchor.column, cell.column())});
    anchor_ = anchor;
}

/// A selection still takes a number when the cursor is in one of its fixed cells.
void TableView::typeIntoSelection(QKeyEvent* event)
{
    const std::vector<TableSelection::Strip> strips = selection().strips();
    if (strips.empty() || !model_.hasColumn(MaxColumn)) return emit typedInFixedCell();
    const auto& [bound, rows] = strips.front();
    const QModelIndex first = cellAt(std::max(rows.first, model_.offset()), columnOf(bound));
    selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    edit(first, AnyKeyPressed, event);
}

void TableView::stepFromField(int key)
{
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!currentIndex().isValid() || (isEnter && selection().editableCellCount() > 1)) return;

    // Tab runs through the editable cells alone: min, max, and on to the next heap.
    int row = currentIndex().row();
    int column = currentIndex().column();
    const int tabbedFrom = tabbedFrom_ < 0 ? column : tabbedFrom_;
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        if (key == Qt::Key_Tab && column == MaxColumn) ++row;
        if (key == Qt::Key_Backtab && column == MinColumn) --row;
        column = column == MinColumn ? MaxColumn : MinColumn;
    } else {
        row += key == Qt::Key_Up ? -1 : 1;
        if (isEnter) column = tabbedFrom;
    }
    const QModelIndex next = model_.index(row, column);
    if (next.isValid()) selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
    if (key == Qt::Key_Tab) tabbedFrom_ = tabbedFrom;
}

} // namespace grundyscope
