#pragma once

#include "ui/panels/table/cell_note.h"
#include "ui/panels/table/table_editor.h"
#include "ui/panels/table/table_view.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/delay.h"
#include "ui/widgets/note_label.h"

#include <QLineEdit>
#include <QScrollBar>

namespace grundyscope {

/// The rule as a spreadsheet: n, min, max, g and n − g, of which min and max can be edited.
/// A game with no min and max gets the other columns, to read.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    explicit TablePanel(Document& document);

    /// Lays a CSV file over the edits, whole or not at all.
    void importTable(const QString& path);

signals:
    /// One of its actions needs it on screen.
    void wanted();

private:
    void addFileActions();
    void addCellActions();
    void addNavigationActions();
    QLayout* makeControls();
    QAction* addEntry(Menu menu, const QString& name, const QString& text, const QString& tip, const QKeySequence& keys,
                      const std::function<void()>& run);
    void showMenuAt(const QPoint& globalPosition);

    void goToTypedHeap();
    void goToEdit(int direction);
    void followSelectedHeap();
    void updateActions();

    void showMessage(const QString& text, bool isFault);
    void showFaultAtCell(const QString& text);
    void showSummary();

    Document& document_;
    TableModel* model_ = new TableModel(document_);
    TableEditor* editor_ = new TableEditor(document_);
    QScrollBar* scrollBar_ = named(new QScrollBar, "tableScrollBar");
    TableView* view_ = named(new TableView(*model_, *scrollBar_, *editor_), "table", tr("Table of min, max and g"));
    QLineEdit* heapField_ = named(new QLineEdit, "goToHeapField", tr("Go to heap"));
    NoteLabel* note_ = named(new NoteLabel, "tableNote");
    CellNote* cellNote_ = new CellNote(*view_);
    Delay messageTimer_{0, [this] { showSummary(); }}; ///< Runs while a message stands in place of the summary.
    QAction* onlyEdited_ = nullptr;
    QList<QAction*> needEdits_;
    QList<QAction*> buttonActions_; ///< Those that stand beside the title, once there are edits.
    QWidgetList editButtons_;
};

} // namespace grundyscope
