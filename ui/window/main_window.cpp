#include "ui/window/main_window.h"

#include "ui/theme/focus_ring.h"
#include "ui/widgets/screen_room.h"
#include "ui/window/menus.h"
#include "ui/window/notice_bar.h"
#include "ui/window/presentation.h"
#include "ui/window/shortcut_priority.h"
#include "ui/window/status_line.h"
#include "ui/window/study/study_files.h"
#include "ui/window/study/study_files_questions.h"
#include "ui/window/tab_order.h"
#include "ui/window/workspace.h"

#include <QCloseEvent>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QVBoxLayout>

namespace grundyscope {
namespace {

constexpr auto geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow(Document& document)
    : document_(document),
      noticeBar_(new NoticeBar(document)),
      workspace_(new Workspace(document)),
      studyFiles_(
          new StudyFiles(document, *this, [this](const QString& path) { return workspace_->importFile(path); })),
      presentation_(new Presentation(document, *this, *workspace_))
{
    setObjectName("mainWindow");
    studyFiles_->setParent(this);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(noticeBar_);
    // Large text must not push the window past the screen: in full screen on Wayland, that ends the program.
    QScrollArea* workspaceArea = scrollingIfCramped(workspace_);
    workspaceArea->setObjectName("workspaceArea");
    column->addWidget(workspaceArea, 1);
    setStatusBar(new StatusLine(document));
    addMenus(*this, document, *workspace_, *studyFiles_, *presentation_);
    new ShortcutPriority(*this);
    workspace_->focusCurrentTab();
    ringFocusedViews(*centralWidget());
    setMinimumSize(480, 320);

    if (restoreGeometry(QSettings().value(geometryKey).toByteArray())) return;
    const QSize roomy(1440, 880);
    const QSize available = screen()->availableSize();
    resize(roomy.boundedTo(available));
    if (size() != roomy) setWindowState(Qt::WindowMaximized);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return focusNextInLayout(*centralWidget(), next);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->ignore(); // An exception on the way must leave the window open.
    if (document_.jobs().isExporting() && !askToStopExport(*this)) return;
    if (!studyFiles_->mayClose()) return;
    event->accept();

    presentation_->end();
    QSettings().setValue(geometryKey, saveGeometry());
    workspace_->rememberLayout();
}

} // namespace grundyscope
