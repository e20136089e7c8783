#include "ui/files/files.h"
#include "ui/widgets/file_dialogs.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTimer>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

/// Types names into the dialogs, which ask nothing themselves, as GTK's does for a name that lacks its ending.
class SaveDialog : public testing::Test {
protected:
    QString save(QStringList names, QMessageBox::StandardButton answer)
    {
        QTimer clerk;
        QObject::connect(&clerk, &QTimer::timeout, [&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                questions << box->text();
                box->button(answer)->click();
            } else if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->setOption(QFileDialog::DontConfirmOverwrite);
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath(names.value(0)));
                QMetaObject::invokeMethod(dialog, names.isEmpty() ? "reject" : "accept");
                names = names.mid(1);
            }
        });
        clerk.start(1);
        return askFileToSave(nullptr, "Save", {}, "study.grundy");
    }

    QTemporaryDir folder;
    QStringList questions;
};

TEST_F(SaveDialog, AsksBeforeAnAddedEndingReplacesAFile)
{
    writeFile(folder.filePath("paper.grundy"), "work");
    EXPECT_EQ(save({"paper", "other"}, QMessageBox::No), folder.filePath("other.grundy"));
    ASSERT_EQ(questions.size(), 1);
    EXPECT_TRUE(questions[0].contains("paper.grundy"));

    EXPECT_EQ(save({"paper"}, QMessageBox::No), "");
    EXPECT_EQ(save({"paper"}, QMessageBox::Yes), folder.filePath("paper.grundy"));
    EXPECT_EQ(save({"paper.json"}, QMessageBox::No), folder.filePath("paper.json"));
    EXPECT_EQ(questions.size(), 3);
}

} // namespace
} // namespace grundyscope
