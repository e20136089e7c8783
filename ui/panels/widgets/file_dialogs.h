#pragma once

#include <QString>

class QWidget;

namespace grundyscope {

// Both start in the folder that either was last used in, and return an empty path if the user cancels.
// `filter` is as for QFileDialog: "CSV (*.csv)".

/// Adds "All files" to the filter.
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter);

/// `suggestion` is a name or a path. A name typed with no suffix gets the suggestion's.
QString askFileToWrite(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion);

} // namespace grundyscope
