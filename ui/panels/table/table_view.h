#pragma once

#include "ui/panels/table/cell_delegate.h"
#include "ui/panels/table/table_model.h"

#include <QTableView>

namespace grundyscope {

class TableEditor;
class TableHeader;

/// Shows a TableModel as if it held every row, by moving its window. Rows here count from the first of all.
class TableView : public QTableView {
    Q_OBJECT

public:
    /// `scrollBar` stands beside the view and spans every row; the view's own spans only the window.
    TableView(TableModel& model, QScrollBar& scrollBar, TableEditor& editor);

    TableSelection selection() const;
    void select(const CellRange& cells); ///< In place of the selection. It may reach past the window.
    std::optional<Heap> currentHeap() const;

    /// Puts the cursor on the heap, or the nearest that has a row; in the same column if none is given.
    void goTo(Heap heap, std::optional<int> column = {});

    /// With no cursor.
    void startAtTop();
    void scrollToRow(Heap top);
    /// Scrolls to the heap if it is out of view. The cursor stays.
    void reveal(Heap heap);
    void finishEditing() { delegate_->finishEditing(); }

    QSize sizeHint() const override { return {260, heightOfRows(12)}; }
    QSize minimumSizeHint() const override { return {180, heightOfRows(3)}; }

signals:
    void cursorMoved(grundyscope::Heap heap);
    void typedInFixedCell();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void updateGeometries() override;
    void paintEvent(QPaintEvent* event) override;

private:
    int heightOfRows(int count) const;
    Heap topRow() const;
    int rowsOnScreen() const;
    QModelIndex cellAt(Heap row, int column) const;

    void moveWindowTo(Heap row);
    void followScroll();
    void keepPlaceOverReset();
    void fitColumns();
    void selectInWindow(const CellRange& cells);
    void goToEnd(bool top, bool extends);
    void extendTo(const QModelIndex& cell);
    void typeIntoSelection(QKeyEvent* event);
    void stepFromField(int key);

    TableModel& model_;
    QScrollBar& scrollBar_;
    TableHeader* header_;
    CellDelegate* delegate_;
    bool isRearranging_ = false; ///< The cursor is being put back, not moved by the user.

    /// Where a selection began. Qt's own anchor does not follow goTo() or a move of the window.
    struct Anchor {
        Heap row = 0;
        int column = MaxColumn;
    } anchor_;

    /// The selection, while it is one that Qt's selection model can hold only a part of.
    std::optional<std::vector<CellRange>> wholeSelection_;

    struct KeptPlace {
        Heap topHeap = 0;
        std::optional<Heap> currentHeap;
        int column = MaxColumn;
    } kept_;
    bool isGainingFocus_ = false;
    int tabbedFrom_ = -1; ///< The column that Enter returns to after Tab.
};

} // namespace grundyscope
