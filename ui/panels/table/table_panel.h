#pragma once

#include "ui/widgets/actions.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace grundyscope {

class Document;
class NoteLabel;
class TableEditor;
class TableModel;
class TableView;

/// The rule as a spreadsheet: n, min, max, g and n − g, of which min and max can be edited.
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
    QLayout* makeControls();
    void addFileActions();
    void addCellActions();
    void addNavigationActions();
    QAction* addEntry(Menu menu, QAction* action, const std::function<void()>& run);
    void showMenuAt(const QPoint& globalPosition);

    void goToTypedHeap();
    void goToEdit(int direction);
    void followSelectedHeap();
    void updateActions();

    void showMessage(const QString& text, bool isFault);
    void showSummary();

    Document& document_;
    TableModel* model_;
    TableEditor* editor_;
    TableView* view_;
    QLineEdit* heapField_;
    NoteLabel* note_;
    QTimer messageTimer_; ///< Runs while a message stands in place of the summary.
    QAction* onlyEdited_ = nullptr;
    QList<QAction*> needEdits_;
    QList<QAction*> buttonActions_; ///< Those that stand beside the title.
};

} // namespace grundyscope
