#include "tests/ui/window/open_window.h"
#include "ui/files/files.h"
#include "ui/files/study_file.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTemporaryDir>

namespace grundyscope {
namespace {

using DroppedFiles = OpenWindow;

TEST_F(DroppedFiles, AreOpenedOrImported)
{
    const QTemporaryDir folder;
    writeStudyFile(folder.filePath("s.grundy"), {.inputs = {.rule = {.texts = {{"max", "7"}}}}});
    writeFile(folder.filePath("t.CSV"), "n,max\n9,2\n");
    for (const char* name : {"s.grundy", "t.CSV"}) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.filePath(name))});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &enter);
        QApplication::sendEvent(window.get(), &drop);
        settle(document.jobs());
    }
    EXPECT_EQ(document.inputs().rule.formula(Bound::Max), "7");
    EXPECT_EQ(document.inputs().rule.edits.at(Bound::Max, 9), 2);
}

} // namespace
} // namespace grundyscope
