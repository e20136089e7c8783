#include "tests/support/settle.h"
#include "ui/document/document.h"
#include "ui/files/files.h"
#include "ui/files/presets.h"
#include "ui/files/study_file.h"
#include "ui/panels/table/table_panel.h"
#include "ui/window/recovery.h"
#include "ui/window/study_files.h"

#include <QApplication>
#include <QDropEvent>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <deque>

namespace grundyscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Destroyed without mayClose(), it leaves on disk what a killed window does.
struct FileWindow {
    Document document{{}, {}};
    QMainWindow window;
    StudyFiles files{document, window};

    void setMax(const std::string& max)
    {
        document.edit("change", [&](Inputs& inputs) { inputs.rule.max = max; });
    }
    const std::string& max() const { return document.inputs().rule.max; }
    void open(const QString& path)
    {
        files.open(path);
        settle(document.jobs());
    }
};

class StudyFilesTest : public testing::Test {
protected:
    void SetUp() override
    {
        copies.removeRecursively();
        QObject::connect(&clerk_, &QTimer::timeout, [this] { answerBox(); });
        clerk_.start(1);
    }
    void TearDown() override { copies.removeRecursively(); }

    qsizetype copyCount() const { return QDir(copies.path()).entryList({"*.grundy"}).size(); }

    QTemporaryDir folder;
    const QString path = folder.filePath("s.grundy");
    QDir copies{QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/grundyscope/recovery"};
    std::deque<QMessageBox::ButtonRole> answers; ///< For the coming boxes. With none left, they are dismissed.
    std::vector<std::string> asked;

private:
    void answerBox()
    {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (!box) return;
        asked.push_back(box->text().toStdString());
        QAbstractButton* choice = box->buttons().size() == 1 ? box->buttons().front() : box->escapeButton();
        for (QAbstractButton* button : box->buttons())
            if (!answers.empty() && box->buttonRole(button) == answers.front()) choice = button;
        if (!answers.empty()) answers.pop_front();
        choice->click();
    }

    QTimer clerk_;
};

TEST_F(StudyFilesTest, TheModifiedMarkFollowsEditsUndoAndSave)
{
    FileWindow one;
    one.setMax("7");
    EXPECT_TRUE(one.window.isWindowModified());
    ASSERT_TRUE(one.files.saveTo(path));
    EXPECT_FALSE(one.window.isWindowModified());
    EXPECT_EQ(one.window.windowTitle(), "s.grundy[*]");
    EXPECT_TRUE(readStudyFile(path) == one.document.study());
    one.document.undoStack().undo();
    EXPECT_TRUE(one.window.isWindowModified());
    one.document.undoStack().redo();
    EXPECT_FALSE(one.window.isWindowModified());

    FileWindow other;
    auto* recent = other.window.findChild<QMenu*>("recentStudies");
    emit recent->aboutToShow();
    recent->actions().front()->trigger();
    settle(other.document.jobs());
    EXPECT_EQ(other.max(), "7");
}

TEST_F(StudyFilesTest, AsksOnlyBeforeWorkIsLost)
{
    FileWindow one;
    one.document.choosePreset(findPreset(builtInPresets(), "wythoff"));
    EXPECT_TRUE(one.files.mayClose());
    EXPECT_TRUE(asked.empty());

    ASSERT_TRUE(one.files.saveTo(path));
    one.setMax("7");
    answers = {QMessageBox::RejectRole, QMessageBox::AcceptRole, QMessageBox::DestructiveRole};
    EXPECT_FALSE(one.files.mayClose());
    EXPECT_TRUE(one.files.mayClose());
    one.setMax("8");
    one.files.findChild<QAction*>("new")->trigger();
    EXPECT_EQ(one.max(), "floor(n/2)");
    EXPECT_EQ(readStudyFile(path).inputs.rule.max, "7");
    EXPECT_EQ(asked.size(), 3);
}

TEST_F(StudyFilesTest, ABadFileOrAFailedSaveLeavesTheWorkAlone)
{
    FileWindow one;
    one.setMax("7");
    writeFile(path, R"({"format": 2})");
    one.open(path);
    EXPECT_FALSE(one.files.saveTo(folder.filePath("<none>/s.grundy")));
    EXPECT_THAT(asked, ElementsAre(HasSubstr("format 2"), HasSubstr("&lt;none&gt;/s.grundy")));
    EXPECT_EQ(one.max(), "7");
    EXPECT_TRUE(one.window.isWindowModified());
}

TEST_F(StudyFilesTest, DroppedFilesAreOpenedOrImported)
{
    FileWindow one;
    one.window.setCentralWidget(new TablePanel(one.document));
    writeStudyFile(path, {.inputs = {.rule = {.max = "7"}}});
    writeFile(folder.filePath("t.CSV"), "n,max\n9,2\n");
    for (const QString& file : {path, folder.filePath("t.CSV")}) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&one.window, &enter);
        QApplication::sendEvent(&one.window, &drop);
        settle(one.document.jobs());
    }
    EXPECT_EQ(one.max(), "7");
    EXPECT_EQ(one.document.inputs().rule.edits.at(Bound::Max, 9), 2);
}

TEST_F(StudyFilesTest, TheWorkOfAKilledWindowComesBackButNotThatOfALivingOne)
{
    FileWindow living;
    living.setMax("8");
    {
        FileWindow killed;
        ASSERT_TRUE(killed.files.saveTo(path));
        killed.setMax("7");
        waitUntil([&] { return copyCount() == 2; });
    }

    FileWindow next;
    answers = {QMessageBox::RejectRole, QMessageBox::AcceptRole};
    next.files.offerRecovery();
    EXPECT_EQ(next.max(), "n");
    next.files.offerRecovery();
    EXPECT_THAT(asked, ElementsAre(HasSubstr("max = 7"), HasSubstr("s.grundy")));
    EXPECT_EQ(next.max(), "7");
    EXPECT_TRUE(next.window.isWindowModified());
    EXPECT_TRUE(RecoveryFile::abandoned().empty());

    next.files.findChild<QAction*>("save")->trigger();
    EXPECT_EQ(readStudyFile(path).inputs.rule.max, "7");
    EXPECT_EQ(copyCount(), 1);
    answers = {QMessageBox::DestructiveRole};
    EXPECT_TRUE(living.files.mayClose());
    EXPECT_EQ(copyCount(), 0);
}

TEST_F(StudyFilesTest, TwoKilledWindowsAreEachOfferedBack)
{
    {
        std::array<FileWindow, 2> killed;
        killed[0].setMax("7");
        killed[1].setMax("8");
        waitUntil([&] { return copyCount() == 2; });
    }
    std::array<FileWindow, 2> next;
    answers = {QMessageBox::AcceptRole, QMessageBox::AcceptRole};
    for (FileWindow& window : next) window.files.offerRecovery();
    EXPECT_THAT((std::array{next[0].max(), next[1].max()}), testing::UnorderedElementsAre("7", "8"));
}

} // namespace
} // namespace grundyscope
