#include "ui/document/document.h"
#include "ui/panels/table/table_editor.h"
#include "ui/panels/table/table_panel.h"
#include "ui/panels/table/table_view.h"
#include "ui/theme/icons.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/file_dialogs.h"

#include <QLineEdit>

namespace grundyscope {

QAction* TablePanel::addEntry(Menu menu, QAction* action, const std::function<void()>& run)
{
    placeIn(menu, action);
    addAction(action);
    connect(action, &QAction::triggered, this, [this, run] {
        view_->finishEditing();
        run();
    });
    return action;
}

void TablePanel::addFileActions()
{
    addEntry(Menu::File,
             makeAction(this, "importTable", tr("&Import Rule Table…"),
                        tr("Edit the rule from a CSV file with the columns n, min and max"), Qt::CTRL | Qt::Key_I),
             [this] {
                 const QString path = askFileToOpen(this, tr("Import Rule Table"), tr("Tables (*.csv *.tsv *.txt)"));
                 if (!path.isEmpty()) importTable(path);
             });
    addEntry(Menu::File,
             makeAction(this, "exportTable", tr("Export Rule &Table…"),
                        tr("Write n, min, max, g and n − g of every heap as CSV")),
             [this] {
                 const QString path = askFileToWrite(this, tr("Export Rule Table"), tr("CSV (*.csv)"), "table.csv");
                 if (!path.isEmpty()) editor_->exportTable(path);
             });
    needEdits_ << addEntry(Menu::File,
                           makeAction(this, "exportEdits", tr("Export Edited &Cells…"),
                                      tr("Write only the edits as CSV, as they were typed")),
                           [this] {
                               const QString path =
                                   askFileToWrite(this, tr("Export Edited Cells"), tr("CSV (*.csv)"), "edits.csv");
                               if (!path.isEmpty()) editor_->exportEdits(path);
                           });
}

void TablePanel::addCellActions()
{
    const auto add = [this](const QString& name, const QString& text, const QString& tip, const QKeySequence& keys,
                            void (TableEditor::*command)(const TableSelection&)) {
        QAction* action = addEntry(Menu::Edit, makeAction(this, name, text, tip, keys),
                                   [this, command] { (editor_->*command)(view_->selection()); });
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        return action;
    };
    const auto separate = [this] { addEntry(Menu::Edit, makeSeparator(this), [] {}); };

    add("cutCells", tr("Cu&t Cells"), tr("Copy the selected cells, and return them to the rule"), QKeySequence::Cut,
        &TableEditor::cut);
    add("copyCells", tr("&Copy Cells"), tr("Copy the selected cells for a spreadsheet"), QKeySequence::Copy,
        &TableEditor::copy);
    add("pasteCells", tr("&Paste Cells"), tr("Paste a column of numbers, min and max, or rows of n, min and max"),
        QKeySequence::Paste, &TableEditor::paste);
    add("resetCells", tr("Return to the R&ule"), tr("Remove the edits from the selected cells"), {},
        &TableEditor::clear)
        ->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    separate();
    add("fillDown", tr("Fill &Down"), tr("Copy the top selected cell into those below it"), Qt::CTRL | Qt::Key_D,
        &TableEditor::fillDown);
    add("repeatAsPeriod", tr("&Repeat as Period"),
        tr("Make a cycle(…) formula that repeats the selected cells for ever"), Qt::CTRL | Qt::Key_R,
        &TableEditor::repeatAsPeriod);
    separate();
    addEntry(Menu::Edit,
             makeAction(this, "selectAllCells", tr("Select &All Cells"), tr("Select the whole table"),
                        QKeySequence::SelectAll),
             [this] { view_->selectAll(); })
        ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    needEdits_ << addEntry(Menu::Edit,
                           makeAction(this, "clearEdits", tr("C&lear All Edits"), tr("Return every cell to the rule")),
                           [this] { editor_->clearAll(); });
}

void TablePanel::addNavigationActions()
{
    addEntry(Menu::View,
             makeAction(this, "goToHeap", tr("&Go to n…"), tr("Go to a heap in the table"), Qt::CTRL | Qt::Key_G),
             [this] {
                 emit wanted();
                 heapField_->setFocus(Qt::ShortcutFocusReason);
                 heapField_->selectAll();
             });

    QAction* previous = addEntry(Menu::View,
                                 makeAction(this, "previousEdit", tr("&Previous Edit"),
                                            tr("Go to the previous edited cell"), Qt::SHIFT | Qt::Key_F8),
                                 [this] { goToEdit(-1); });
    QAction* next = addEntry(
        Menu::View, makeAction(this, "nextEdit", tr("&Next Edit"), tr("Go to the next edited cell"), Qt::Key_F8),
        [this] { goToEdit(1); });
    previous->setIcon(themedIcon("chevron-up"));
    next->setIcon(themedIcon("chevron-down"));
    needEdits_ << previous << next;

    onlyEdited_ = addEntry(Menu::View,
                           makeAction(this, "onlyEdited", tr("Only Edited Ro&ws"),
                                      tr("Show only the heaps that have an edit"), Qt::CTRL | Qt::Key_F8),
                           [] {});
    buttonActions_ = {previous, next, onlyEdited_};
    onlyEdited_->setCheckable(true);
    onlyEdited_->setIcon(themedIcon("funnel"));
    onlyEdited_->setIconVisibleInMenu(false);
    connect(onlyEdited_, &QAction::toggled, this, [this](bool only) {
        view_->finishEditing();
        model_->showOnlyEdited(only);
    });
    connect(&document_, &Document::wasReset, this, [this] {
        onlyEdited_->setChecked(false);
        view_->selectionModel()->clear();
        view_->scrollToRow(0);
    });
}

} // namespace grundyscope
