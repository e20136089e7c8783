#include "ui/panels/table/table_view.h"

#include "ui/panels/table/cell_delegate.h"
#include "ui/panels/table/table_header.h"
#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace grundyscope {

TableView::TableView(TableModel& model, QScrollBar& scrollBar, Typist type) : model_(model), scrollBar_(scrollBar)
{
    const auto commit = [this, type = std::move(type)](const QString& text) {
        const Heap row = model_.offset() + currentIndex().row();
        const int column = currentIndex().column();
        if (!boundOf(column)) return true;
        const bool isInSelection = selectionModel()->isSelected(currentIndex());
        return type(isInSelection ? selection() : TableSelection{model_.rows(), {{{row, row}, column, column}}},
                    *boundOf(column), text);
    };
    delegate_ = new CellDelegate(commit, this);
    setItemDelegate(delegate_);
    setHorizontalHeader(new TableHeader(this));
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    followTextSize(*this, [this] { verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5); });
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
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

QSize TableView::sizeHint() const
{
    return {260, horizontalHeader()->sizeHint().height() + 12 * verticalHeader()->defaultSectionSize()};
}

QSize TableView::minimumSizeHint() const
{
    return {180, horizontalHeader()->sizeHint().height() + 3 * verticalHeader()->defaultSectionSize()};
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
    const int target = column.value_or(currentIndex().isValid() ? currentIndex().column() : MaxColumn);
    const Heap row = std::min(model_.rows().rowFrom(heap), model_.rows().size() - 1);
    if (row < topRow() || row >= topRow() + rowsOnScreen()) scrollToRow(row - rowsOnScreen() / 2);
    selectionModel()->setCurrentIndex(cellAt(row, target), QItemSelectionModel::ClearAndSelect);
}

void TableView::startAtTop()
{
    selectionModel()->clear();
    scrollToRow(0);
}

void TableView::finishEditing()
{
    delegate_->finishEditing();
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

/// Shares the width out by what the rows on screen need. Numbers shrink a little before the table scrolls sideways.
void TableView::fitColumns()
{
    constexpr std::array<qsizetype, RuleColumnCount> fewestDigits{3, 3, 4, 5, 4};
    constexpr double smallestScale = 0.7;
    constexpr double gap = 9; // Between the digits of two columns, at the least.
    const double digitWidth = QFontMetricsF(font()).horizontalAdvance('0');

    std::array<double, RuleColumnCount> needs{};
    double total = 0;
    const Heap last = std::min(topRow() + rowsOnScreen(), model_.offset() + model_.rowCount() - 1);
    for (int column = 0; column < RuleColumnCount; ++column) {
        // Heaps set the width of the numbers that cannot pass them, so that it does not jump while scrolling.
        qsizetype digits = fewestDigits[column];
        for (Heap row = topRow(); row <= last; ++row)
            digits = std::max(digits, cellAt(row, boundOf(column) ? column : HeapColumn).data().toString().size());
        total += needs[column] = static_cast<double>(digits) * digitWidth;
    }

    const double stretch = std::max((viewport()->width() - gap * std::ssize(needs)) / total, smallestScale);
    delegate_->setRoom(stretch);
    double edge = 0;
    for (int column = 0; column < RuleColumnCount; ++column) {
        const double next = edge + needs[column] * stretch + gap;
        setColumnWidth(column, qRound(next) - qRound(edge));
        edge = next;
    }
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

} // namespace grundyscope
