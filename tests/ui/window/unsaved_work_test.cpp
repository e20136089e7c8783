#include "tests/ui/window/open_window.h"
#include "ui/files/study_file.h"
#include "ui/panels/table/table_editor.h"
#include "ui/panels/table/table_view.h"
#include "ui/window/study/study_files.h"

#include <QDir>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

class UnsavedWork : public OpenWindow {
protected:
    void SetUp() override
    {
        QDir(copies_).removeRecursively();
        OpenWindow::SetUp();
        gate.open();
    }

    std::optional<Inputs> recoveryCopy() const
    {
        const QFileInfoList found = QDir(copies_).entryInfoList({"*.grundy"});
        return found.isEmpty() ? std::nullopt : std::optional(readStudyFile(found.front().filePath()).inputs);
    }

    /// Types `key` and deletes it again, with no pause, until the recovery copy satisfies `isThere`.
    template <class Condition> void typeUntilCopied(QWidget& field, char key, Condition isThere)
    {
        EXPECT_TRUE(window->isWindowModified());
        waitUntil([&] {
            const std::optional<Inputs> copy = recoveryCopy();
            QTest::keyClick(&field, key);
            QTest::keyClick(&field, Qt::Key_Backspace);
            return copy && isThere(*copy);
        });
    }

    /// Closes the window, and gives the next question this answer. Returns the question.
    std::string closeAnswering(QMessageBox::ButtonRole role)
    {
        std::string question;
        QTimer clerk;
        QObject::connect(&clerk, &QTimer::timeout, [&] {
            const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            if (!box) return;
            question = box->text().toStdString();
            for (QAbstractButton* button : box->buttons())
                if (box->buttonRole(button) == role) button->click();
        });
        clerk.start(1);
        window->close();
        return question;
    }

    /// Formulas always run as jobs, so these are still queued when it returns.
    void typeCellsFrom(Heap heap)
    {
        auto& table = part<TableView>("table");
        table.setFocus();
        table.goTo(heap, MaxColumn);
        for (const char key : std::string("=1\r=2\r=3\r")) QTest::keyClick(QApplication::focusWidget(), key);
    }

    QTemporaryDir folder;
    const QString path = folder.filePath("s.grundy");

private:
    const QString copies_ =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/grundyscope/recovery";
};

TEST_F(UnsavedWork, AScriptTypedWithoutAPauseIsMarkedAndCopied)
{
    document.edit("script", [](Inputs& inputs) { inputs.rule.kind = scriptKind; });
    ASSERT_TRUE(window->studyFiles().saveTo(path));
    QTest::keyClicks(&part("script"), "let a");
    typeUntilCopied(part("script"), 'b', [](const Inputs& copy) { return copy.rule.script() == "let a"; });
}

TEST_F(UnsavedWork, SoIsEveryOtherField)
{
    const std::vector<std::tuple<QString, QString, std::function<bool(const Inputs&)>>> cases{
        {"max", "n/k",
         [](const Inputs& copy) {
             return copy.rule.formula(Bound::Max) == "n/k" && copy.rule.parameters.contains('k');
         }},
        {"value-k", "1/", [](const Inputs& copy) { return copy.rule.parameters.at('k').value == "1/"; }},
        {"lastHeap", "77", [](const Inputs& copy) { return copy.lastHeap == 77; }},
        {"heaps", "9", [](const Inputs& copy) { return copy.position.heaps.size() == 1; }}};
    trigger("showPlay");
    for (const auto& [name, text, isThere] : cases) {
        SCOPED_TRACE(name.toStdString());
        ASSERT_TRUE(window->studyFiles().saveTo(path));
        ASSERT_FALSE(window->isWindowModified());
        type(name, text);
        typeUntilCopied(part(name), '1', isThere);
    }
}

TEST_F(UnsavedWork, UndoSaveAndQuitWaitForQueuedCells)
{
    typeCellsFrom(10);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document.inputs().rule.edits.size(), 2);

    typeCellsFrom(20);
    ASSERT_TRUE(window->studyFiles().saveTo(path));
    EXPECT_EQ(readStudyFile(path).inputs.rule.edits.size(), 5);

    typeCellsFrom(30);
    EXPECT_THAT(closeAnswering(QMessageBox::AcceptRole), testing::HasSubstr("Save the changes"));
    EXPECT_EQ(readStudyFile(path).inputs.rule.edits.size(), 8);
}

TEST_F(UnsavedWork, QuitAsksBeforeDroppingAnExport)
{
    Gate slowDisk;
    JobRunner job(document.jobs(), "Exporting");
    job.markAsExport();
    job.start(
        [&](const Progress& progress) {
            slowDisk.pass(progress);
            return true;
        },
        [](bool) {});
    EXPECT_THAT(closeAnswering(QMessageBox::RejectRole), testing::HasSubstr("export"));
    EXPECT_TRUE(window->isVisible() && job.isBusy());
    closeAnswering(QMessageBox::DestructiveRole);
    EXPECT_FALSE(window->isVisible());
}

TEST_F(UnsavedWork, TheTablesExportCountsAsOneAndOutlastsANewStudy)
{
    window->findChild<TableEditor*>()->exportTable(folder.filePath("t.csv"));
    EXPECT_TRUE(document.jobs().isExporting());
    trigger("new");
    EXPECT_TRUE(QFile::exists(folder.filePath("t.csv")));
}

} // namespace
} // namespace grundyscope
