#include "ui/panels/widgets/save_path.h"

#include <QFileDialog>

namespace grundyscope {

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog.selectFile(suggestion);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace grundyscope
