#include "ui/panels/widgets/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

namespace grundyscope {
namespace {

constexpr auto lastFolderKey = "files/folder";

QString lastDialogFolder()
{
    return QSettings().value(lastFolderKey, QDir::currentPath()).toString();
}

QString chosenPath(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted) return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(lastFolderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, lastDialogFolder(), filter + ";;" + QObject::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

QString askFileToWrite(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion)
{
    QFileDialog dialog(parent, title, lastDialogFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog.selectFile(suggestion);
    return chosenPath(dialog);
}

} // namespace grundyscope
