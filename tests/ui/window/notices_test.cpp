#include "tests/ui/window/open_window.h"
#include "ui/document/exception_guard.h"
#include "ui/files/files.h"
#include "ui/panels/table/table_panel.h"
#include "ui/window/notice_bar.h"
#include "ui/window/study/study_files.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace grundyscope {
namespace {

using testing::HasSubstr;

class WindowNotices : public OpenWindow {
protected:
    std::string bar()
    {
        settle(document.jobs());
        const auto& text = part<QPlainTextEdit>("noticeText");
        return text.isVisible() ? text.toPlainText().toStdString() : "";
    }

    QString fileWith(const QString& name, const QByteArray& bytes) const
    {
        writeFile(folder_.filePath(name), bytes);
        return folder_.filePath(name);
    }

private:
    QTemporaryDir folder_;
};

TEST_F(WindowNotices, ThoseOfAStudyStayInTheBarUntilDismissedOrReplaced)
{
    const QString odd = fileWith("odd.grundy", R"({"format": 1, "<b>maxx": 3})");
    window->studyFiles().open(odd);
    EXPECT_THAT(bar(), testing::AllOf(HasSubstr("odd.grundy"), HasSubstr("<b>maxx")));
    part<QPushButton>("dismissNotices").click();
    EXPECT_EQ(bar(), "");

    window->studyFiles().open(odd);
    EXPECT_NE(bar(), "");
    trigger("new");
    EXPECT_EQ(bar(), "");
}

TEST_F(WindowNotices, ThoseOfATableShowOnImportAndOnPaste)
{
    auto& table = part<TablePanel>("tablePanel");
    table.importTable(fileWith("t.csv", "n,min,max,mx\n5,1,2,7\n"));
    EXPECT_THAT(bar(), testing::AllOf(HasSubstr("t.csv"), HasSubstr("mx")));
    table.importTable(fileWith("t.csv", "n,min,max\n5,1,2\n"));
    EXPECT_EQ(bar(), "");

    QApplication::clipboard()->setText("n\tmin\tmax\tmn\n5\t1\t2\t7\n");
    trigger("pasteCells");
    EXPECT_THAT(bar(), HasSubstr("mn"));
}

TEST_F(WindowNotices, AnExceptionFromASlotIsReportedOnceAndTheWindowGoesOn)
{
#ifdef __SANITIZE_ADDRESS__
    const __lsan::ScopedDisabler disabler; // Qt loses 16 bytes when an exception passes through a QAction.
#endif
    const ScopedExceptionReporter reporter([&](const QString& reason) { window->noticeBar().reportException(reason); });
    QObject::connect(&part<QAction>("showTerms"), &QAction::triggered, [] { throw std::out_of_range("too far"); });
    press(Qt::Key_2, Qt::ControlModifier);
    press(Qt::Key_2, Qt::ControlModifier);
    EXPECT_EQ(QString::fromStdString(bar()).count("too far"), 1);
    enter("max", "3");
    EXPECT_EQ(document.results()->g()->at(7), 3);
}

} // namespace
} // namespace grundyscope
