#pragma once

#include <QAction>

namespace grundyscope {

/// `name` is its object name. `tip` is its tooltip, and stands in the status bar while a menu points at it.
QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QString& tip,
                    const QKeySequence& shortcut = {});

QAction* makeSeparator(QObject* parent);

/// The menus of the window to which a panel can add.
enum class Menu { None, File, Edit, View, Examples };

/// The window puts each of a panel's actions() into the menu that it was placed in.
void placeIn(Menu menu, QAction* action);
Menu menuOf(const QAction* action);

/// The buttons of the window's toolbar.
enum class ToolSlot { None, Open, Save, Undo, Redo, Gallery, Export, ShowInputs, ShowStructure };

void placeOnToolBar(ToolSlot slot, QAction* action);
ToolSlot toolSlotOf(const QAction* action);

/// "Open a study (Ctrl+O)".
QString tipWithShortcut(const QAction& action);

} // namespace grundyscope
