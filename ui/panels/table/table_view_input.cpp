#include "ui/panels/table/table_view.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

#include <map>

namespace grundyscope {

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
        return cellAt(std::min(std::max(topRow(), model_.rows().rowFrom(1)), model_.rows().size() - 1), MaxColumn);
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
    if (strips.empty()) {
        emit typedInFixedCell();
        return;
    }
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
