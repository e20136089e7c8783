#include "ui/window/main_window.h"

#include "ui/files/built_in.h"
#include "ui/theme/icons.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/screen_room.h"
#include "ui/window/appearance.h"
#include "ui/window/help/help_actions.h"
#include "ui/window/keyboard.h"
#include "ui/window/notice_bar.h"
#include "ui/window/presentation.h"
#include "ui/window/status_line.h"
#include "ui/window/study/study_files.h"
#include "ui/window/workspace.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace grundyscope {
namespace {

constexpr auto geometryKey = "window/geometry";

/// A panel with more entries than this in one menu gets a submenu there.
constexpr qsizetype mostLooseEntries = 3;

void addPanelEntries(QMenu& menu, Menu place, const Workspace& workspace)
{
    std::vector<std::pair<QString, QList<QAction*>>> submenus;
    for (const QWidget* panel : workspace.panels()) {
        QList<QAction*> entries = panel->actions();
        entries.removeIf([&](const QAction* action) { return menuOf(action) != place; });
        if (entries.size() > mostLooseEntries) {
            submenus.emplace_back(panel->accessibleName(), entries);
        } else {
            menu.addSeparator();
            menu.addActions(entries);
        }
    }
    menu.addSeparator();
    for (const auto& [title, entries] : submenus) menu.addMenu(title)->addActions(entries);
    menu.addSeparator();
}

/// The panels' entries, with all that import, and the rarer exports, in a submenu each. Their object names tell.
void addFileEntries(QMenu& menu, const Workspace& workspace)
{
    menu.addSeparator();
    QMenu* imports = menu.addMenu(QObject::tr("&Import"));
    auto* exports = new QMenu(QObject::tr("Export O&ther"), &menu);
    for (const QWidget* panel : workspace.panels()) {
        for (QAction* action : panel->actions()) {
            if (menuOf(action) != Menu::File) continue;
            const QString name = action->objectName();
            if (name.startsWith("import") || name == "inferRule")
                imports->addAction(action);
            else if (name.startsWith("export") && name != "export")
                exports->addAction(action);
            else
                menu.addAction(action);
            if (name == "export") menu.addMenu(exports);
        }
    }
    menu.addSeparator();
}

/// Keeps the shortcuts of the menus working while their bar is hidden.
void adoptShortcuts(QWidget& window, const QWidget& menu)
{
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr) adoptShortcuts(window, *action->menu());
        if (!action->shortcut().isEmpty() && action->shortcutContext() == Qt::WindowShortcut) window.addAction(action);
    }
}

void addPresetEntries(QMenu& menu, Document& document)
{
    QMenu* group = nullptr;
    for (const Preset& preset : builtInPresets()) {
        const QString groupTitle = QString::fromStdString(preset.group);
        if (!group || group->title() != groupTitle) group = menu.addMenu(groupTitle);

        // After a tab, the sentence stands in the column where a shortcut would.
        group->addAction(makeAction(group, QString::fromStdString("preset-" + preset.id),
                                    QString::fromStdString(preset.title + "\t" + preset.sentence),
                                    QString::fromStdString(describe(preset.rule)), {},
                                    [&document, &preset] { document.choosePreset(preset); }));
    }
}

/// Undo and Redo. Typing that still waits for its pause is handed over first.
QList<QAction*> makeUndoActions(QObject* parent, Document& document)
{
    QUndoStack& stack = document.undoStack();
    QAction* undo =
        makeAction(parent, "undo", {}, QObject::tr("Undo the last change to the inputs"), QKeySequence::Undo);
    QAction* redo = makeAction(parent, "redo", {}, QObject::tr("Redo the change that was undone"), {}, [&document] {
        document.typing().flush();
        document.undoStack().redo();
    });
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});

    const auto showSteps = [undo, redo, &stack] {
        const auto withStep = [](const QString& verb, QString step) {
            return step.isEmpty() ? verb : verb + " " + step.replace("&", "&&");
        };
        undo->setEnabled(stack.canUndo());
        redo->setEnabled(stack.canRedo());
        undo->setText(withStep(QObject::tr("&Undo"), stack.undoText()));
        redo->setText(withStep(QObject::tr("&Redo"), stack.redoText()));
    };
    QObject::connect(undo, &QAction::triggered, undo, [&document, showSteps] {
        document.typing().flush();
        document.undoStack().undo();
        showSteps();
    });
    QObject::connect(&stack, &QUndoStack::indexChanged, undo, showSteps);
    QObject::connect(&document.typing(), &Typing::queued, undo, [undo] { undo->setEnabled(true); });
    showSteps();
    return {undo, redo};
}

/// Its buttons are actions of the window's menus, found by their object names.
QToolBar* makeToolBar(const QWidget& window)
{
    QToolBar* bar = named(new QToolBar, "toolBar");
    followTextSize(*bar, [bar] { bar->setIconSize(scaledWithText({16, 16})); });
    const auto addButton = [&](const QString& name, const QString& icon, const QString& label = {}) {
        auto* action = window.findChild<QAction*>(name);
        if (action->icon().isNull()) action->setIcon(themedIcon(icon));
        action->setToolTip(tipWithShortcut(*action));
        bar->addAction(action);
        if (label.isEmpty()) return;
        action->setIconText(label);
        static_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };

    addButton("open", "folder2-open");
    addButton("save", "save");
    bar->addSeparator();
    addButton("undo", "arrow-counterclockwise");
    addButton("redo", "arrow-clockwise");
    bar->addSeparator();
    addButton("gallery", "grid", QObject::tr("Examples"));
    addButton("export", "box-arrow-up", QObject::tr("Export"));
    bar->addSeparator();
    addButton("showInputs", "layout-sidebar");
    addButton("showStructure", "layout-sidebar-reverse");
    return bar;
}

} // namespace

MainWindow::MainWindow(Document& document)
    : document_(document),
      noticeBar_(new NoticeBar(document)),
      workspace_(new Workspace(document)),
      studyFiles_(
          new StudyFiles(document, *this, [this](const QString& path) { return workspace_->importFile(path); })),
      presentation_(new Presentation(document, *this, *workspace_))
{
    setObjectName("mainWindow");
    studyFiles_->setParent(this);
    // Large text must not push the window past the screen: in full screen on Wayland, that ends the program.
    QScrollArea* workspaceArea = named(scrollingIfCramped(workspace_), "workspaceArea");
    setCentralWidget(makeHolder(makeColumn({noticeBar_, {workspaceArea, 1}}, 0)));
    setStatusBar(new StatusLine(document));
    addMenus();
    putShortcutsFirst(*this);
    workspace_->focusCurrentTab();
    ringFocusedViews(*centralWidget());
    setMinimumSize(480, 320);

    if (restoreGeometry(QSettings().value(geometryKey).toByteArray())) return;
    const QSize roomy(1440, 880);
    const QSize available = screen()->availableSize();
    resize(roomy.boundedTo(available));
    if (size() != roomy) setWindowState(Qt::WindowMaximized);
}

/// A field would else settle as it loses the focus, and add a line to a window that is half gone.
MainWindow::~MainWindow()
{
    document_.typing().flush();
}

void MainWindow::addMenus()
{
    QMenuBar* bar = menuBar();
    bar->setNativeMenuBar(false); // A desktop's global menu would drop the toolbar.

    QMenu* file = bar->addMenu(tr("&File"));
    file->addActions(studyFiles_->actions());
    addFileEntries(*file, *workspace_);
    file->addAction(
        makeAction(file, "quit", tr("&Quit"), tr("Close the window"), Qt::CTRL | Qt::Key_Q, [this] { close(); }));

    QMenu* edit = bar->addMenu(tr("&Edit"));
    edit->addActions(makeUndoActions(this, document_));
    addPanelEntries(*edit, Menu::Edit, *workspace_);
    edit->addActions(statusBar()->actions());

    QMenu* view = bar->addMenu(tr("&View"));
    view->addActions(workspace_->actions());
    addPanelEntries(*view, Menu::View, *workspace_);
    view->addActions(presentation_->actions());
    view->addMenu(tr("&Appearance"))->addActions(makeAppearanceActions(view));

    QMenu* examples = bar->addMenu(tr("E&xamples"));
    addPanelEntries(*examples, Menu::Examples, *workspace_);
    addPresetEntries(*examples, document_);

    bar->addMenu(tr("&Help"))->addActions(makeHelpActions(*this));

    for (QMenu* menu : bar->findChildren<QMenu*>()) menu->setToolTipsVisible(true);
    bar->setCornerWidget(makeToolBar(*this));
    adoptShortcuts(*this, *bar);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return focusNextInLayout(*centralWidget(), next);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->ignore(); // An exception on the way must leave the window open.
    if (!studyFiles_->mayClose()) return;
    event->accept();

    presentation_->end();
    QSettings().setValue(geometryKey, saveGeometry());
    workspace_->rememberLayout();
}

} // namespace grundyscope
