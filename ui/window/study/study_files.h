#pragma once

#include "ui/widgets/delay.h"
#include "ui/window/study/recovery.h"

#include <functional>

class QAction;
class QMainWindow;
class QMenu;

namespace grundyscope {

class Document;

/// The study as a file: New, Open, Save, recent files, dropped files, the window's title, and recovery.
class StudyFiles : public QObject {
    Q_OBJECT

public:
    /// Takes a dropped file that is no study, and returns whether it did. May throw InputError.
    using Importer = std::function<bool(const QString& path)>;

    StudyFiles(Document& document, QMainWindow& window, Importer importFile);

    /// For the top of the File menu, separators included.
    QList<QAction*> actions() const { return actions_; }

    /// Says that the document already holds the study of this file.
    void setOrigin(const StudyOrigin& origin);

    void showNotOpened(const InputError& error);

    /// Reads it in the background, and asks before it replaces unsaved work. A bad file changes nothing.
    void open(const QString& path);

    /// Asks before it replaces a newer version of the study's own file. False if the study was not saved.
    bool saveTo(const QString& path);

    /// Offers back the unsaved work of a window that crashed or was killed.
    void offerRecovery();

    /// Asks before an export is stopped or work is lost. False if the user wants to stay.
    bool mayClose();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeActions();
    void listRecent(QMenu& menu);
    void startAfresh();
    bool save();
    bool saveAs(const QString& nameEnding = {});
    bool writeTo(const QString& path);
    void reload();
    void openDropped(const QString& path);

    bool hasWorkToLose() const;
    bool mayReplace();
    void markSaved(const StudyOrigin& origin);
    void noteChange();
    void keepCopy();
    void useRecovery(std::unique_ptr<RecoveryFile> file);

    Document& document_;
    QMainWindow& window_;
    Importer importFile_;
    QList<QAction*> actions_;

    StudyOrigin origin_;
    std::optional<Study> saved_; ///< As last opened or saved; none for work that was recovered.
    JobRunner opening_;

    std::unique_ptr<RecoveryFile> recovery_;

    /// Short enough that a kill takes next to nothing, and long enough that a drag does not write at every step.
    Delay copyTimer_{250, [this] { keepCopy(); }};
};

} // namespace grundyscope
