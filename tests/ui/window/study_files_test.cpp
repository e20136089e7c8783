#include "tests/support/settle.h"
#include "ui/document/document.h"
#include "ui/files/built_in.h"
#include "ui/files/files.h"
#include "ui/files/study_file.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/window/study/recovery.h"
#include "ui/window/study/study_files.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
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
    StudyFiles files{document, window, [](const QString&) { return false; }};

    void setMax(const std::string& max)
    {
        document.edit("change", [&](Inputs& inputs) { inputs.rule.setFormula(Bound::Max, max); });
    }
    const std::string& max() const { return document.inputs().rule.formula(Bound::Max); }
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
    QStringList names; ///< For the coming file dialogs. With none left, they are cancelled.

private:
    void answerBox()
    {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            dialog->setOption(QFileDialog::DontConfirmOverwrite);
            if (!names.isEmpty()) dialog->findChild<QLineEdit*>("fileNameEdit")->setText(names.first());
            QMetaObject::invokeMethod(dialog, names.isEmpty() ? "reject" : "accept");
            names = names.mid(1);
            return;
        }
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
    EXPECT_EQ(readStudyFile(path).inputs.rule.formula(Bound::Max), "7");
    EXPECT_EQ(asked.size(), 3);
}

TEST_F(StudyFilesTest, ABadFileOrAFailedSaveLeavesTheWorkAlone)
{
    FileWindow one;
    one.setMax("7");
    writeFile(path, R"({"format": 99})");
    one.open(path);
    EXPECT_FALSE(one.files.saveTo(folder.filePath("<none>/s.grundy")));
    EXPECT_THAT(asked, ElementsAre(HasSubstr("format 99"), HasSubstr("&lt;none&gt;/s.grundy")));
    EXPECT_EQ(one.max(), "7");
    EXPECT_TRUE(one.window.isWindowModified());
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
    EXPECT_EQ(readStudyFile(path).inputs.rule.formula(Bound::Max), "7");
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

TEST_F(StudyFilesTest, AsksBeforeSavingOverAnotherWindowsWork)
{
    std::array<FileWindow, 2> two;
    ASSERT_TRUE(two[0].files.saveTo(path));
    two[1].open(path);
    two[0].setMax("7");
    two[1].setMax("8");
    ASSERT_TRUE(two[0].files.saveTo(path));
    EXPECT_TRUE(asked.empty());

    // Quit, Save, Cancel.
    answers = {QMessageBox::AcceptRole, QMessageBox::RejectRole};
    EXPECT_FALSE(two[1].files.mayClose());
    EXPECT_THAT(asked.back(), HasSubstr("s.grundy has changed on disk"));

    answers = {QMessageBox::ResetRole};
    EXPECT_FALSE(two[1].files.saveTo(path));
    EXPECT_EQ(two[1].max(), "7");
    EXPECT_FALSE(two[1].window.isWindowModified());
    two[1].document.undoStack().undo();
    EXPECT_EQ(two[1].max(), "8");
    EXPECT_EQ(readStudyFile(path).inputs.rule.formula(Bound::Max), "7");
    EXPECT_TRUE(two[1].files.saveTo(path));

    answers = {QMessageBox::AcceptRole};
    names = {folder.filePath("other.grundy")};
    EXPECT_TRUE(two[0].files.saveTo(path));
    EXPECT_EQ(readStudyFile(path).inputs.rule.formula(Bound::Max), "8");
    EXPECT_EQ(readStudyFile(folder.filePath("other.grundy")).inputs.rule.formula(Bound::Max), "7");

    writeFile(path, "damaged");
    answers = {QMessageBox::DestructiveRole};
    EXPECT_TRUE(two[1].files.saveTo(path));
    EXPECT_EQ(readStudyFile(path).inputs.rule.formula(Bound::Max), "8");
    EXPECT_EQ(asked.size(), 5);
}

TEST_F(StudyFilesTest, AFileThatIsOnlyTouchedOrIsGoneDrawsNoQuestion)
{
    FileWindow one;
    ASSERT_TRUE(one.files.saveTo(path));
    writeFile(path, readBytes(path));
    EXPECT_TRUE(one.files.saveTo(path));
    QFile::remove(path);
    EXPECT_TRUE(one.files.saveTo(path));
    EXPECT_TRUE(asked.empty());
}

TEST_F(StudyFilesTest, RecoveredWorkAsksBeforeReplacingWhatWasSavedSinceTheCrash)
{
    {
        FileWindow killed;
        ASSERT_TRUE(killed.files.saveTo(path));
        killed.setMax("7");
        waitUntil([&] { return copyCount() == 1; });
    }
    writeStudyFile(path, {.inputs = {.rule = {.texts = {{"max", "9"}}}}});
    FileWindow next;
    answers = {QMessageBox::AcceptRole, QMessageBox::RejectRole};
    next.files.offerRecovery();
    EXPECT_FALSE(next.files.saveTo(path));
    EXPECT_EQ(readStudyFile(path).inputs.rule.formula(Bound::Max), "9");
}

TEST_F(StudyFilesTest, AnExportCannotReplaceTheOpenStudyUnderAnyName)
{
    FileWindow one;
    ASSERT_TRUE(one.files.saveTo(path));
    ASSERT_TRUE(QFile::link(path, folder.filePath("link.csv")));
    QDialog exportDialog(&one.window);
    names = {path, folder.filePath("link.csv"), folder.filePath("terms.csv")};
    EXPECT_EQ(askFileToWrite(&exportDialog, "Export", {}, "terms.csv"), folder.filePath("terms.csv"));
    EXPECT_THAT(asked, ElementsAre(HasSubstr("s.grundy is the study"), HasSubstr("link.csv is the study")));
}

TEST_F(StudyFilesTest, ALockThatIsEmptyOrFromAnotherHostGoesStaleButNotThatOfALivingWindow)
{
    FileWindow living;
    living.setMax("8");
    waitUntil([&] { return copyCount() == 1; });
    for (const char* name : {"empty.grundy", "foreign.grundy"}) writeStudyFile(copies.filePath(name), {});
    writeFile(copies.filePath("empty.lock"), "");
    writeFile(copies.filePath("foreign.lock"), "1\ngrundyscope\nanother-host\n");
    for (const QFileInfo& lock : QDir(copies.path()).entryInfoList({"*.lock"})) {
        QFile file(lock.filePath());
        ASSERT_TRUE(file.open(QIODevice::Append));
        ASSERT_TRUE(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
    }

    QStringList offered;
    for (const auto& file : RecoveryFile::abandoned()) offered << QFileInfo(file->studyPath()).baseName();
    EXPECT_THAT(offered, testing::UnorderedElementsAre("empty", "foreign"));
}

TEST_F(StudyFilesTest, UnknownKeysOutlastACrashAndASave)
{
    writeFile(path, R"({"format": 1, "author": "me", "rule": {"max": "n", "maxx": "n/2"}})");
    {
        FileWindow killed;
        killed.open(path);
        killed.setMax("7");
        waitUntil([&] { return copyCount() == 1; });
    }
    FileWindow next;
    answers = {QMessageBox::AcceptRole};
    next.files.offerRecovery();
    ASSERT_TRUE(next.files.saveTo(path));
    EXPECT_EQ(readStudyFile(path).inputs.rule.formula(Bound::Max), "7");
    EXPECT_THAT(readBytes(path).toStdString(),
                testing::AllOf(HasSubstr(R"("author": "me")"), HasSubstr(R"("maxx": "n/2")")));
}

} // namespace
} // namespace grundyscope
