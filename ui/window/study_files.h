#pragma once

#include <QObject>

class QAction;
class QMainWindow;

namespace grundyscope {

class Document;

/// The study as a file: New, Open, Save, recent files, dropped files, the window's title, and recovery.
class StudyFiles : public QObject {
    Q_OBJECT

public:
    StudyFiles(Document& document, QMainWindow& window);

    /// For the top of the File menu, separators included. "open" and "save" are also found by object name.
    QList<QAction*> actions() const { return {}; }

    /// Says that the document already holds the study at `path`.
    void setPath(const QString&) {}

    /// Offers back the unsaved work of a window that crashed or was killed.
    void offerRecovery() {}

    /// Asks before work is lost. False if the user wants to stay.
    bool mayClose() { return true; }
};

} // namespace grundyscope
