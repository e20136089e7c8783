#include "ui/window/menus.h"

#include "ui/document/document.h"
#include "ui/files/presets.h"
#include "ui/panels/widgets/actions.h"
#include "ui/panels/widgets/icons.h"
#include "ui/window/appearance.h"
#include "ui/window/help_actions.h"
#include "ui/window/study_files.h"
#include "ui/window/undo_actions.h"
#include "ui/window/workspace.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace grundyscope {
namespace {

/// A panel with more entries than this in one menu gets a submenu there.
constexpr qsizetype mostLooseEntries = 3;

QAction* actionNamed(const QList<QAction*>& actions, const QString& name)
{
    const auto found = std::ranges::find(actions, name, &QAction::objectName);
    return found == actions.end() ? nullptr : *found;
}

QList<QAction*> panelActionsOf(const Workspace& workspace)
{
    QList<QAction*> actions;
    for (const Workspace::Panel& panel : workspace.panels()) actions += panel.widget->actions();
    return actions;
}

void addPanelEntries(QMenu& menu, const QString& menuName, const Workspace& workspace)
{
    std::vector<std::pair<QString, QList<QAction*>>> submenus;
    for (const Workspace::Panel& panel : workspace.panels()) {
        QList<QAction*> entries = panel.widget->actions();
        entries.removeIf([&](const QAction* action) {
            return action->property("menu") != menuName || action->objectName() == "gallery";
        });
        if (entries.size() > mostLooseEntries) {
            submenus.emplace_back(panel.title, entries);
        } else {
            menu.addSeparator();
            menu.addActions(entries);
        }
    }
    menu.addSeparator();
    for (const auto& [title, entries] : submenus) menu.addMenu(title)->addActions(entries);
    menu.addSeparator();
}

void addPresetEntries(QMenu& menu, Document& document)
{
    QMenu* group = nullptr;
    for (const Preset& preset : builtInPresets()) {
        const QString groupTitle = QString::fromStdString(preset.group);
        if (!group || group->title() != groupTitle) group = menu.addMenu(groupTitle);

        // After a tab, the sentence stands in the column where a shortcut would.
        QAction* choose = makeAction(group, QString::fromStdString("preset-" + preset.id),
                                     QString::fromStdString(preset.title + "\t" + preset.sentence),
                                     QString::fromStdString(describe(preset.rule)));
        group->addAction(choose);
        QObject::connect(choose, &QAction::triggered, &document,
                         [&document, &preset] { document.choosePreset(preset); });
    }
}

QToolBar* makeToolBar(const QList<QAction*>& actions)
{
    auto* bar = new QToolBar;
    bar->setObjectName("toolBar");
    bar->setIconSize({16, 16});
    const auto addButton = [&](const QString& name, const QString& icon, const QString& label = {}) {
        QAction* action = actionNamed(actions, name);
        if (!action) return;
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
    addButton("undo", {});
    addButton("redo", {});
    bar->addSeparator();
    addButton("gallery", "grid", QObject::tr("Examples"));
    addButton("export", "box-arrow-up", QObject::tr("Export"));
    bar->addSeparator();
    addButton("showInputs", {});
    addButton("showStructure", {});
    return bar;
}

} // namespace

void addMenus(QMainWindow& window, Document& document, const Workspace& workspace, const StudyFiles& files)
{
    QMenuBar* bar = window.menuBar();
    bar->setNativeMenuBar(false); // A desktop's global menu would drop the toolbar.
    const QList<QAction*> undoActions = (new UndoActions(document, window))->actions();
    const QList<QAction*> panelActions = panelActionsOf(workspace);

    QMenu* file = bar->addMenu(QObject::tr("&File"));
    file->addActions(files.actions());
    addPanelEntries(*file, "File", workspace);
    QAction* quit =
        makeAction(file, "quit", QObject::tr("&Quit"), QObject::tr("Close the window"), Qt::CTRL | Qt::Key_Q);
    QObject::connect(quit, &QAction::triggered, &window, &QWidget::close);
    file->addAction(quit);

    QMenu* edit = bar->addMenu(QObject::tr("&Edit"));
    edit->addActions(undoActions);
    addPanelEntries(*edit, "Edit", workspace);
    edit->addActions(window.statusBar()->actions());

    QMenu* view = bar->addMenu(QObject::tr("&View"));
    view->addActions(workspace.actions());
    addPanelEntries(*view, "View", workspace);
    view->addMenu(QObject::tr("&Appearance"))->addActions(makeAppearanceActions(view));

    QMenu* examples = bar->addMenu(QObject::tr("E&xamples"));
    if (QAction* gallery = actionNamed(panelActions, "gallery")) examples->addAction(gallery);
    examples->addSeparator();
    addPresetEntries(*examples, document);

    bar->addMenu(QObject::tr("&Help"))->addActions(makeHelpActions(window));

    for (QMenu* menu : bar->findChildren<QMenu*>()) menu->setToolTipsVisible(true);
    bar->setCornerWidget(makeToolBar(files.actions() + undoActions + panelActions + workspace.actions()));
}

} // namespace grundyscope
