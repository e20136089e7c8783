#pragma once

#include <QString>

class QWidget;

namespace grundyscope {

/// Asks where to save a file like `suggestion`, and adds its ending to a name that has none. Empty if cancelled.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter);

} // namespace grundyscope
