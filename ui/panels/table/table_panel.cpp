#include "ui/panels/table/table_panel.h"

#include "core/base/whole_number.h"
#include "ui/document/document.h"
#include "ui/theme/icons.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/layouts.h"

#include <QMenu>
#include <QToolButton>

#include <fmt/format.h>

namespace grundyscope {
namespace {

QToolButton* flatTableButton(const QString& name)
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    followTextSize(*button, [button] {
        button->setIconSize(scaledWithText({14, 14}));
        button->setFixedSize(scaledWithText({22, 22}));
    });
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(name);
    return button;
}

/// The line under the table: "1 edit changes 14 values of g, from n = 10".
QString editSummary(const Document& document)
{
    const Inputs& inputs = document.inputs();
    const Edits& edits = inputs.rule.edits;
    if (!hasTableToShow(inputs.rule)) return Document::tr("In this game the table is only for reading.");
    if (edits.empty())
        return document.selectedHeap() ? Document::tr("Type in a min or max cell to edit the rule.") : "";

    Heap beyond = 0;
    for (const Bound bound : {Bound::Min, Bound::Max})
        beyond += std::ssize(edits.of(bound, {inputs.lastHeap + 1, edits.lastHeap()}));
    const Heap count = std::ssize(edits) - beyond;
    if (count == 0) return QString::fromStdString(counted(beyond, "edit") + " beyond N");

    std::string text = counted(count, "edit");
    if (const std::optional<EditEffect>& effect = document.editEffect(); effect && !document.isStale()) {
        const MarkCount& changed = effect->changed;
        text += count == 1 ? " changes " : " change ";
        text += changed.count == 0 ? "no value of g"
                                   : fmt::format("{} of g, {} n = {}", counted(changed.count, "value"),
                                                 changed.count == 1 ? "at" : "from", withCommas(changed.first));
    }
    if (beyond > 0) text += fmt::format("; {} more beyond N", withCommas(beyond));
    return QString::fromStdString(text);
}

} // namespace

TablePanel::TablePanel(Document& document) : document_(document)
{
    setObjectName("tablePanel");
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    view_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // On a low screen the rule comes first.
    model_->setParent(this);
    editor_->setParent(this);
    setFocusProxy(view_);
    note_->setContentsMargins(10, 3, 6, 3);
    addFileActions();
    addCellActions();
    addNavigationActions();
    QLayout* grid = makeRow({{view_, 1}, scrollBar_});
    setLayout(
        makeColumn({makeDivider(Qt::Horizontal), makeControls(), {grid, 1}, makeDivider(Qt::Horizontal), note_}, 0));

    connect(editor_, &TableEditor::reported, this, [this](const QString& text) { showMessage(text, false); });
    connect(editor_, &TableEditor::refused, this, [this](const QString& text) { showMessage(text, true); });
    connect(editor_, &TableEditor::entryRefused, this, &TablePanel::showFaultAtCell);
    connect(editor_, &TableEditor::wrote, view_, &TableView::select);
    connect(view_, &TableView::cursorMoved, &document, &Document::selectHeap);
    connect(view_, &TableView::typedInFixedCell, this,
            [this] { showFaultAtCell(tr("Only min and max can be edited, from heap 1 on.")); });
    connect(view_, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& point) { showMenuAt(view_->viewport()->mapToGlobal(point)); });

    connect(&document.typing(), &Typing::flushWanted, view_, &TableView::finishEditing);
    connect(&document.typing(), &Typing::flushWanted, editor_, &TableEditor::finish);
    connect(&document, &Document::selectionChanged, this, &TablePanel::followSelectedHeap);
    connect(&document.messages(), &Messages::heapDrawn, view_, &TableView::reveal);
    connect(&document, &Document::selectionChanged, this, &TablePanel::showSummary);
    connect(&document, &Document::stateChanged, this, &TablePanel::showSummary);
    connect(&document, &Document::editEffectChanged, this, &TablePanel::showSummary);
    connect(&document, &Document::inputsChanged, this, [this] {
        updateActions();
        showMessage({}, false);
    });
    connect(&document, &Document::presetChosen, view_, &TableView::startAtTop);
    connect(&document, &Document::wasReset, this, [this] { onlyEdited_->setChecked(false); });
    connect(&document, &Document::wasReset, view_, &TableView::startAtTop);
    updateActions();
    showSummary();
}

/// What is being typed in a cell goes in before `run`.
QAction* TablePanel::addEntry(Menu menu, const QString& name, const QString& text, const QString& tip,
                              const QKeySequence& keys, const std::function<void()>& run)
{
    return addMenuEntry(*this, menu, name, text, tip, keys, [this, run] {
        view_->finishEditing();
        run();
    });
}

void TablePanel::addFileActions()
{
    const auto askAndImport = [this] {
        const QString path = askFileToOpen(this, tr("Import Rule Table"), tr("Tables (*.csv *.tsv *.txt)"));
        if (!path.isEmpty()) importTable(path);
    };
    const auto askAndExport = [this](const QString& title, const QString& suggestion, auto write) {
        const QString path = askFileToWrite(this, title, tr("CSV (*.csv)"), suggestion);
        if (!path.isEmpty()) std::invoke(write, editor_, path);
    };
    addEntry(Menu::File, "importTable", tr("&Import Rule Table…"),
             tr("Edit the rule from a CSV file with the columns n, min and max"), Qt::CTRL | Qt::Key_I, askAndImport);
    addEntry(Menu::File, "exportTable", tr("Export Rule &Table…"),
             tr("Write n, min, max, g and n − g of every heap as CSV"), {},
             [=] { askAndExport(tr("Export Rule Table"), "table.csv", &TableEditor::exportTable); });
    needEdits_ << addEntry(Menu::File, "exportEdits", tr("Export Edited &Cells…"),
                           tr("Write only the edits as CSV, as they were typed"), {},
                           [=] { askAndExport(tr("Export Edited Cells"), "edits.csv", &TableEditor::exportEdits); });
}

void TablePanel::addCellActions()
{
    const auto add = [this](const QString& name, const QString& text, const QString& tip, const QKeySequence& keys,
                            auto command) {
        addEntry(Menu::Edit, name, text, tip, keys, [this, command] { (editor_->*command)(view_->selection()); });
        actions().back()->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    };
    const auto separate = [this] { offer(*this, Menu::Edit, {makeSeparator(this)}); };

    add("cutCells", tr("Cu&t Cells"), tr("Copy the selected cells, and return them to the rule"), QKeySequence::Cut,
        &TableEditor::cut);
    add("copyCells", tr("&Copy Cells"), tr("Copy the selected cells for a spreadsheet"), QKeySequence::Copy,
        &TableEditor::copy);
    add("pasteCells", tr("&Paste Cells"), tr("Paste a column of numbers, min and max, or rows of n, min and max"),
        QKeySequence::Paste, &TableEditor::paste);
    add("resetCells", tr("Return to the R&ule"), tr("Remove the edits from the selected cells"), {},
        &TableEditor::clear);
    actions().back()->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    separate();
    add("fillDown", tr("Fill &Down"), tr("Copy the top selected cell into those below it"), Qt::CTRL | Qt::Key_D,
        &TableEditor::fillDown);
    add("repeatAsPeriod", tr("&Repeat as Period"),
        tr("Make a cycle(…) formula that repeats the selected cells for ever"), Qt::CTRL | Qt::Key_R,
        &TableEditor::repeatAsPeriod);
    add("repeatAtScale", tr("Repeat at &Scale"),
        tr("Make an octave(…) formula that repeats the shape of the selected cells at every scale: 8 to 15 give ×2"),
        Qt::CTRL | Qt::SHIFT | Qt::Key_R, &TableEditor::repeatAtScale);
    separate();
    addEntry(Menu::Edit, "selectAllCells", tr("Select &All Cells"), tr("Select the whole table"),
             QKeySequence::SelectAll, [this] { view_->selectAll(); });
    actions().back()->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    needEdits_ << addEntry(Menu::Edit, "clearEdits", tr("C&lear All Edits"), tr("Return every cell to the rule"), {},
                           [this] { editor_->clearAll(); });
}

void TablePanel::addNavigationActions()
{
    addEntry(Menu::View, "goToHeap", tr("&Go to n…"), tr("Go to a heap in the table"), Qt::CTRL | Qt::Key_G, [this] {
        emit wanted();
        heapField_->setFocus(Qt::ShortcutFocusReason);
        heapField_->selectAll();
    });
    QAction* previous = addEntry(Menu::View, "previousEdit", tr("&Previous Edit"), tr("Go to the previous edited cell"),
                                 Qt::SHIFT | Qt::Key_F8, [this] { goToEdit(-1); });
    QAction* next = addEntry(Menu::View, "nextEdit", tr("&Next Edit"), tr("Go to the next edited cell"), Qt::Key_F8,
                             [this] { goToEdit(1); });
    onlyEdited_ = addEntry(Menu::View, "onlyEdited", tr("Only Edited Ro&ws"),
                           tr("Show only the heaps that have an edit"), Qt::CTRL | Qt::Key_F8, [] {});
    needEdits_ << previous << next;
    buttonActions_ = {previous, next, onlyEdited_};

    previous->setIcon(themedIcon("chevron-up"));
    next->setIcon(themedIcon("chevron-down"));
    onlyEdited_->setIcon(themedIcon("funnel"));
    onlyEdited_->setIconVisibleInMenu(false);
    onlyEdited_->setCheckable(true);
    connect(onlyEdited_, &QAction::toggled, this, [this](bool only) {
        view_->finishEditing();
        model_->showOnlyEdited(only);
    });
}

QLayout* TablePanel::makeControls()
{
    heapField_->setPlaceholderText(tr("Go to n"));
    heapField_->setToolTip(tr("Type a heap, such as 500 or 1e6, and press Enter (Ctrl+G)"));
    followTextSize(*this, [this] {
        heapField_->setMaximumWidth(fontMetrics().horizontalAdvance("1000000000") + 12);
        heapField_->setFixedHeight(scaledWithText(22));
    });
    connect(heapField_, &QLineEdit::returnPressed, this, &TablePanel::goToTypedHeap);

    auto* title = new QLabel(tr("Table"));
    setRelativeFont(*title, 1, QFont::DemiBold);
    QBoxLayout* row = makeRow({{title, 1}, heapField_}, 1, {10, 3, 4, 3});
    row->addSpacing(3);
    for (QAction* action : buttonActions_) {
        action->setToolTip(tipWithShortcut(*action));
        QToolButton* button = flatTableButton(action->iconText());
        button->setDefaultAction(action);
        row->addWidget(button);
        editButtons_ << button;
    }

    QToolButton* more = named(flatTableButton(tr("Table commands")), "tableCommands");
    more->setIcon(themedIcon("three-dots"));
    more->setToolTip(tr("Fill down, repeat as period, import, export and more"));
    connect(more, &QToolButton::clicked, this,
            [this, more] { showMenuAt(more->mapToGlobal(more->rect().bottomLeft())); });
    row->addWidget(more);
    return row;
}

void TablePanel::showMenuAt(const QPoint& globalPosition)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    for (const Menu group : {Menu::Edit, Menu::File}) {
        for (QAction* action : actions())
            if (menuOf(action) == group) menu->addAction(action);
        menu->addSeparator();
    }
    menu->popup(globalPosition);
}

void TablePanel::importTable(const QString& path)
{
    if (const Family& family = familyOf(document_.inputs().rule); !family.hasTable && !family.keepsEdits)
        throw InputError("a table edits min and max, and this game has neither: choose another game first");
    editor_->importTable(path);
}

void TablePanel::goToTypedHeap()
{
    try {
        const Heap heap = parseWholeNumber(heapField_->text().toStdString(), "n", 0, document_.inputs().lastHeap);
        if (!model_->hasRowFor(heap)) onlyEdited_->setChecked(false);
        view_->goTo(heap);
        view_->setFocus();
        heapField_->clear();
        showMessage({}, false);
    } catch (const InputError& error) {
        showMessage(error.what(), true);
    }
}

/// Cell by cell in reading order, and round from the last edit to the first.
void TablePanel::goToEdit(int direction)
{
    using Cell = std::pair<Heap, int>;
    const Inputs& inputs = document_.inputs();
    const auto nearestFrom = [&](Cell from) {
        std::optional<Cell> nearest;
        for (const Bound bound : {Bound::Min, Bound::Max}) {
            const bool countsOwnRow = (columnOf(bound) - from.second) * direction > 0;
            const Heap start = from.first + (countsOwnRow ? 0 : direction);
            const HeapRange ahead = direction > 0 ? HeapRange{start, inputs.lastHeap} : HeapRange{1, start};
            const std::span<const Edit> found = inputs.rule.edits.of(bound, ahead);
            if (found.empty()) continue;
            const Cell cell{direction > 0 ? found.front().heap : found.back().heap, columnOf(bound)};
            if (!nearest || (cell < *nearest) == (direction > 0)) nearest = cell;
        }
        return nearest;
    };

    std::optional<Cell> next;
    if (const std::optional<Heap> heap = view_->currentHeap())
        next = nearestFrom({*heap, view_->currentIndex().column()});
    if (!next) next = nearestFrom(direction > 0 ? Cell{1, HeapColumn} : Cell{inputs.lastHeap, ValueColumn});
    if (!next) return;
    view_->goTo(next->first, next->second);
    view_->setFocus();
}

void TablePanel::followSelectedHeap()
{
    const std::optional<Heap> heap = document_.selectedHeap();
    if (!heap || heap == view_->currentHeap()) return;
    if (model_->hasRowFor(*heap))
        view_->goTo(*heap);
    else
        view_->selectionModel()->clear();
}

void TablePanel::updateActions()
{
    const RuleInput& rule = document_.inputs().rule;
    for (QAction* action : actions())
        action->setEnabled(hasTableToShow(rule) && (!rule.edits.empty() || !needEdits_.contains(action)));
    for (QWidget* button : editButtons_) button->setHidden(rule.edits.empty() && !onlyEdited_->isChecked());
    findChild<QAction*>("goToHeap")->setEnabled(true);
    if (!hasTableToShow(rule)) onlyEdited_->setChecked(false);
}

void TablePanel::showFaultAtCell(const QString& text)
{
    if (!cellNote_->showAtCursor(text)) showMessage(text, true);
}

void TablePanel::showMessage(const QString& text, bool isFault)
{
    cellNote_->hide();
    messageTimer_.stop();
    if (text.isEmpty()) return showSummary();
    note_->setNote(text, isFault ? NoteLabel::Tone::Warning : NoteLabel::Tone::Faint);
    messageTimer_.start(isFault ? 15'000 : 3'000);
    if (!isVisible()) emit document_.messages().status(text);
}

void TablePanel::showSummary()
{
    if (!messageTimer_.isActive()) note_->setNote(editSummary(document_));
}

} // namespace grundyscope
