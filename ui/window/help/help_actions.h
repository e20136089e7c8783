#pragma once

#include <QList>

class QAction;
class QWidget;

namespace grundyscope {

/// The Help menu: the manual, and About with the credits.
QList<QAction*> makeHelpActions(QWidget& window);

} // namespace grundyscope
