#include "ui/window/menus.h"

#include "ui/document/document.h"
#include "ui/files/presets.h"
#include "ui/theme/icons.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/window/appearance.h"
#include "ui/window/help/help_actions.h"
#include "ui/window/presentation.h"
#include "ui/window/study/study_files.h"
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

QList<QAction*> panelActionsOf(const Workspace& workspace)
{
    QList<QAction*> actions;
    for (const Workspace::Panel& panel : workspace.panels()) actions += panel.widget->actions();
    return actions;
}

void addPanelEntries(QMenu& menu, Menu place, const Workspace& workspace)
{
    std::vector<std::pair<QString, QList<QAction*>>> submenus;
    for (const Workspace::Panel& panel : workspace.panels()) {
        QList<QAction*> entries = panel.widget->actions();
        entries.removeIf([&](const QAction* action) { return menuOf(action) != place; });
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
    followTextSize(*bar, [bar] { bar->setIconSize(scaledWithText({16, 16})); });
    const auto addButton = [&](ToolSlot slot, const QString& icon, const QString& label = {}) {
        QAction* action = *std::ranges::find(actions, slot, toolSlotOf);
        if (action->icon().isNull()) action->setIcon(themedIcon(icon));
        action->setToolTip(tipWithShortcut(*action));
        bar->addAction(action);
        if (label.isEmpty()) return;
        action->setIconText(label);
        static_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };

    addButton(ToolSlot::Open, "folder2-open");
    addButton(ToolSlot::Save, "save");
    bar->addSeparator();
    addButton(ToolSlot::Undo, {});
    addButton(ToolSlot::Redo, {});
    bar->addSeparator();
    addButton(ToolSlot::Gallery, "grid", QObject::tr("Examples"));
    addButton(ToolSlot::Export, "box-arrow-up", QObject::tr("Export"));
    bar->addSeparator();
    addButton(ToolSlot::ShowInputs, {});
    addButton(ToolSlot::ShowStructure, {});
    return bar;
}

} // namespace

void addMenus(QMainWindow& window, Document& document, const Workspace& workspace, const StudyFiles& files,
              const Presentation& presentation)
{
    QMenuBar* bar = window.menuBar();
    bar->setNativeMenuBar(false); // A desktop's global menu would drop the toolbar.
    const QList<QAction*> undoActions = (new UndoActions(document, window))->actions();
    const QList<QAction*> panelActions = panelActionsOf(workspace);

    QMenu* file = bar->addMenu(QObject::tr("&File"));
    file->addActions(files.actions());
    addPanelEntries(*file, Menu::File, workspace);
    QAction* quit =
        makeAction(file, "quit", QObject::tr("&Quit"), QObject::tr("Close the window"), Qt::CTRL | Qt::Key_Q);
    QObject::connect(quit, &QAction::triggered, &window, &QWidget::close);
    file->addAction(quit);

    QMenu* edit = bar->addMenu(QObject::tr("&Edit"));
    edit->addActions(undoActions);
    addPanelEntries(*edit, Menu::Edit, workspace);
    edit->addActions(window.statusBar()->actions());

    QMenu* view = bar->addMenu(QObject::tr("&View"));
    view->addActions(workspace.actions());
    addPanelEntries(*view, Menu::View, workspace);
    view->addActions(presentation.actions());
    view->addMenu(QObject::tr("&Appearance"))->addActions(makeAppearanceActions(view));

    QMenu* examples = bar->addMenu(QObject::tr("E&xamples"));
    addPanelEntries(*examples, Menu::Examples, workspace);
    addPresetEntries(*examples, document);

    bar->addMenu(QObject::tr("&Help"))->addActions(makeHelpActions(window));

    for (QMenu* menu : bar->findChildren<QMenu*>()) menu->setToolTipsVisible(true);
    bar->setCornerWidget(makeToolBar(files.actions() + undoActions + panelActions + workspace.actions()));
}

} // namespace grundyscope
