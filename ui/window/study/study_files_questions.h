#pragma once

#include "core/study/study.h"

#include <QDateTime>

class QWidget;

namespace grundyscope {

enum class WorkAnswer { Keep, Discard, Neither };

/// Keep means save. Neither means that the user wants to stay.
WorkAnswer askToSave(QWidget& window, const QString& name);

/// Keep means restore. Neither leaves the copy for later. `others` more copies wait behind this one.
WorkAnswer askToRestore(QWidget& window, const QString& name, const Study& study, const QDateTime& time,
                        qsizetype others);

enum class ConflictAnswer { SaveAs, Reload, Overwrite, Cancel };

/// For a study whose file has changed since it was opened or saved.
ConflictAnswer askAboutChangedFile(QWidget& window, const QString& name);

/// True if the user wants to quit all the same.
bool askToStopExport(QWidget& window);

void showFileFault(QWidget& window, const QString& headline, const QString& reason);

} // namespace grundyscope
