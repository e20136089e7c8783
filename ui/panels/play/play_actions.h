#pragma once

#include <QAction>
#include <QToolButton>

namespace grundyscope {

/// An action of the Play tab, for the Edit menu. Its keys work only while the focus is within the tab.
QAction* makePlayAction(QObject* parent, const QString& name, const QString& text, const QString& tip,
                        const QList<QKeySequence>& keys, const QString& icon = {});

/// A button that shows the action's icon and text. A click leaves the focus on the board.
QToolButton* makePlayButton(QAction* action);

} // namespace grundyscope
