#include "ui/theme/bundled_fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace grundyscope {

void loadBundledFonts()
{
    const QDir folder(QCoreApplication::applicationDirPath() + "/fonts");
    for (const QString& name : folder.entryList({"*.otf", "*.ttf"}))
        QFontDatabase::addApplicationFont(folder.filePath(name));
}

} // namespace grundyscope
