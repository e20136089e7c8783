#pragma once

#include <QAction>

#include <functional>

namespace grundyscope {

/// `name` is its object name. `tip` is its tooltip, and stands in the status bar while a menu points at it.
/// Once triggered it calls `run`, if there is one.
QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QString& tip,
                    const QKeySequence& shortcut = {}, const std::function<void()>& run = {});

QAction* makeSeparator(QObject* parent);

/// The menus of the window to which a panel can add.
enum class Menu { None, File, Edit, View, Examples };

/// The window puts each of a panel's actions() into the menu that it was placed in.
void placeIn(Menu menu, QAction* action);
Menu menuOf(const QAction* action);

/// Makes an action, adds it to the panel's actions(), and places it in `menu`.
QAction* addMenuEntry(QWidget& panel, Menu menu, const QString& name, const QString& text, const QString& tip,
                      const QKeySequence& shortcut, const std::function<void()>& run);

/// The toolbar finds its actions by their names, and needs no more.
enum class ToolSlot { Gallery, Export };
inline void placeOnToolBar(ToolSlot, QAction*) {}

/// "Open a study (Ctrl+O)".
QString tipWithShortcut(const QAction& action);

} // namespace grundyscope
