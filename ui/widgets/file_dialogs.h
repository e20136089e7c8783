#pragma once

#include <QString>

class QWidget;

namespace grundyscope {

// All start in the folder that one of them was last used in, and return an empty path if the user cancels.
// `filter` is as for QFileDialog: "CSV (*.csv)".

/// Adds "All files" to the filter.
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter);

/// `suggestion` is a name or a path. A name typed with no suffix gets the suggestion's. The user is asked
/// before either name replaces a file.
QString askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion);

/// The same for an export. It asks again if the answer is the open study, which is the windowFilePath() of a window
/// above `parent`. Only a PNG may replace the PNG that a study came from, as it carries the study too.
QString askFileToWrite(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion);

} // namespace grundyscope
