#include "ui/panels/table/table_panel.h"

#include "core/base/whole_number.h"
#include "ui/document/document.h"
#include "ui/panels/table/edit_summary.h"
#include "ui/panels/table/table_editor.h"
#include "ui/panels/table/table_view.h"
#include "ui/theme/icons.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/note_label.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QToolButton>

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

} // namespace

TablePanel::TablePanel(Document& document)
    : document_(document),
      model_(new TableModel(document)),
      editor_(new TableEditor(document)),
      heapField_(new QLineEdit),
      note_(new NoteLabel)
{
    setObjectName("tablePanel");
    auto* scrollBar = new QScrollBar;
    scrollBar->setObjectName("tableScrollBar");
    view_ = new TableView(*model_, *scrollBar, std::bind_front(&TableEditor::type, editor_));
    view_->setObjectName("table");
    view_->setAccessibleName(tr("Table of min, max and g"));
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    view_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // On a low screen the rule comes first.
    model_->setParent(this);
    editor_->setParent(this);
    setFocusProxy(view_);
    note_->setObjectName("tableNote");
    note_->setContentsMargins(10, 3, 6, 3);
    addFileActions();
    addCellActions();
    addNavigationActions();

    auto* grid = new QHBoxLayout;
    grid->addWidget(view_, 1);
    grid->addWidget(scrollBar);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeDivider(Qt::Horizontal));
    column->addLayout(makeControls());
    column->addLayout(grid, 1);
    column->addWidget(makeDivider(Qt::Horizontal));
    column->addWidget(note_);

    messageTimer_.setSingleShot(true);
    connect(&messageTimer_, &QTimer::timeout, this, &TablePanel::showSummary);
    connect(editor_, &TableEditor::reported, this, [this](const QString& text) { showMessage(text, false); });
    connect(editor_, &TableEditor::refused, this, [this](const QString& text) { showMessage(text, true); });
    connect(editor_, &TableEditor::wrote, view_, &TableView::select);
    connect(view_, &TableView::cursorMoved, &document, &Document::selectHeap);
    connect(view_, &TableView::typedInFixedCell, this,
            [this] { showMessage(tr("Only min and max can be edited, from heap 1 on."), true); });
    connect(view_, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& point) { showMenuAt(view_->viewport()->mapToGlobal(point)); });

    connect(&document.typing(), &Typing::flushWanted, view_, &TableView::finishEditing);
    connect(&document.typing(), &Typing::flushWanted, editor_, &TableEditor::finish);
    connect(&document, &Document::selectionChanged, this, &TablePanel::followSelectedHeap);
    connect(&document, &Document::stateChanged, this, &TablePanel::showSummary);
    connect(&document, &Document::editEffectChanged, this, &TablePanel::showSummary);
    connect(&document, &Document::inputsChanged, this, [this] {
        updateActions();
        showMessage({}, false);
    });
    connect(&document, &Document::presetChosen, view_, &TableView::startAtTop);
    connect(&document, &Document::wasReset, view_, &TableView::startAtTop);
    updateActions();
    showSummary();
}

QLayout* TablePanel::makeControls()
{
    heapField_->setObjectName("goToHeapField");
    heapField_->setAccessibleName(tr("Go to heap"));
    heapField_->setPlaceholderText(tr("Go to n"));
    heapField_->setToolTip(tr("Type a heap, such as 500 or 1e6, and press Enter (Ctrl+G)"));
    followTextSize(*this, [this] {
        heapField_->setMaximumWidth(fontMetrics().horizontalAdvance("1000000000") + 12);
        heapField_->setFixedHeight(scaledWithText(22));
    });
    connect(heapField_, &QLineEdit::returnPressed, this, &TablePanel::goToTypedHeap);

    auto* title = new QLabel(tr("Table"));
    setRelativeFont(*title, 1, QFont::DemiBold);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(10, 3, 4, 3);
    row->setSpacing(1);
    row->addWidget(title, 1);
    row->addWidget(heapField_);
    row->addSpacing(3);
    for (QAction* action : buttonActions_) {
        action->setToolTip(tipWithShortcut(*action));
        QToolButton* button = flatTableButton(action->iconText());
        button->setDefaultAction(action);
        row->addWidget(button);
    }

    QToolButton* more = flatTableButton(tr("Table commands"));
    more->setObjectName("tableCommands");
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
        const TableRows& rows = model_->rows();
        if (rows.rowFrom(heap) == rows.rowFrom(heap + 1)) onlyEdited_->setChecked(false);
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
    const TableRows& rows = model_->rows();
    if (rows.rowFrom(*heap) != rows.rowFrom(*heap + 1))
        view_->goTo(*heap);
    else
        view_->selectionModel()->clear();
}

void TablePanel::updateActions()
{
    const RuleInput& rule = document_.inputs().rule;
    for (QAction* action : actions())
        action->setEnabled(hasTableToShow(rule) && (!rule.edits.empty() || !needEdits_.contains(action)));
}

void TablePanel::showMessage(const QString& text, bool isFault)
{
    messageTimer_.stop();
    if (text.isEmpty()) {
        showSummary();
        return;
    }
    note_->setNote(text, isFault ? NoteLabel::Tone::Warning : NoteLabel::Tone::Faint);
    messageTimer_.start(isFault ? 15'000 : 3'000);
    if (!isVisible()) emit document_.messages().status(text);
}

void TablePanel::showSummary()
{
    if (!messageTimer_.isActive()) note_->setNote(editSummary(document_));
}

} // namespace grundyscope
