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

/// Adds them to the panel's actions(), each of which the window puts into the menu that it was offered for.
void offer(QWidget& panel, Menu menu, const QList<QAction*>& actions);
Menu menuOf(const QAction* action);

/// Makes an action, and offers it.
QAction* addMenuEntry(QWidget& panel, Menu menu, const QString& name, const QString& text, const QString& tip,
                      const QKeySequence& shortcut, const std::function<void()>& run);

/// "Open a study (Ctrl+O)".
QString tipWithShortcut(const QAction& action);

/// For an action that also stands as a button: its icon shows there and not in menus, and its tip names its keys.
void giveButtonIcon(QAction* action, const QString& icon);

/// Makes an action checkable, with an icon for each state.
void giveTwoIcons(QAction* action, const QString& unchecked, const QString& checked);

} // namespace grundyscope
