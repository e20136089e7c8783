#pragma once

#include "ui/document/document.h"

#include <QMainWindow>

namespace grundyscope {

class NoticeBar;
class Presentation;
class StudyFiles;
class Workspace;

/// Puts the workspace, the menus and the status line of one document together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Document& document);
    ~MainWindow() override;

    StudyFiles& studyFiles() const { return *studyFiles_; }
    NoticeBar& noticeBar() const { return *noticeBar_; }

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// Fills the menu bar, and the toolbar at its right end. See offer().
    void addMenus();

    Document& document_;
    NoticeBar* noticeBar_;
    Workspace* workspace_;
    StudyFiles* studyFiles_;
    Presentation* presentation_;
};

} // namespace grundyscope
