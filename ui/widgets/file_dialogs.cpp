#include "ui/widgets/file_dialogs.h"

#include "ui/files/files.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

namespace grundyscope {
namespace {

constexpr auto lastFolderKey = "files/folder";

QString lastDialogFolder()
{
    // A double click starts the program in its own folder, which the user will delete for the next release.
    const bool isInOwnFolder = QDir::current() == QDir(QCoreApplication::applicationDirPath());
    const QString first =
        isInOwnFolder ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) : QDir::currentPath();
    return QSettings().value(lastFolderKey, first).toString();
}

QString chosenPath(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted) return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(lastFolderKey, QFileInfo(path).absolutePath());
    return path;
}

/// `text` names the file as %1. Returns the button that was chosen; Enter chooses No, if there is one.
int warnAboutFile(QWidget* parent, const QString& title, const QString& text, const QString& path,
                  QMessageBox::StandardButtons buttons)
{
    QMessageBox warning(QMessageBox::Warning, title, text.arg(QFileInfo(path).fileName()), buttons, parent);
    warning.setTextFormat(Qt::PlainText);
    warning.setDefaultButton(QMessageBox::No);
    return warning.exec();
}

bool isOpenStudy(const QString& path, const QWidget* widget)
{
    for (; widget; widget = widget->parentWidget())
        if (isSameFile(path, widget->windowFilePath())) return true;
    return false;
}

} // namespace

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, lastDialogFolder(), filter + ";;" + QObject::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion)
{
    // Qt would add a default suffix only after GTK's dialog has looked for a file to replace.
    const QString suffix = QFileInfo(suggestion).suffix();
    while (true) {
        QFileDialog dialog(parent, title, lastDialogFolder(), filter);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.selectFile(suggestion);
        QString path = chosenPath(dialog);
        if (path.isEmpty() || suffix.isEmpty() || QFileInfo(path).fileName().contains('.')) return path;

        path += '.' + suffix;
        if (!QFileInfo::exists(path)) return path;
        const QString question = QObject::tr("%1 already exists. Replace it?");
        if (warnAboutFile(parent, title, question, path, QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes)
            return path;
    }
}

QString askFileToWrite(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion)
{
    while (true) {
        QString path = askFileToSave(parent, title, filter, suggestion);
        const bool carriesStudy = suggestion.endsWith(".png") && path.endsWith(".png", Qt::CaseInsensitive);
        if (path.isEmpty() || carriesStudy || !isOpenStudy(path, parent)) return path;
        warnAboutFile(
            parent, title,
            QObject::tr("%1 is the study that is open, and this export would replace it. Choose another name."), path,
            QMessageBox::Ok);
    }
}

} // namespace grundyscope
