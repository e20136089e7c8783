#pragma once

#include <QAction>

namespace grundyscope {

/// `name` is its object name. `tip` is its tooltip, and stands in the status bar while a menu points at it.
QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QString& tip,
                    const QKeySequence& shortcut = {});

QAction* makeSeparator(QObject* parent);

/// "Open a study (Ctrl+O)".
QString tipWithShortcut(const QAction& action);

} // namespace grundyscope
