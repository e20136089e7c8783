#pragma once

#include <QFile>
#include <QString>

// What files need of the operating system beyond Qt. Each system implements it in a file that is named for it.
// Where one of these fails, qt_error_string() gives the reason.

namespace grundyscope {

enum class FileAccess {
    Read,
    Overwrite, ///< Creates the file if need be, and leaves its old bytes in place.
    Append,
};

/// Opens just the file of that name.
/// QFile itself would take ":a" for a built-in resource, and lose bytes that are not UTF-8.
bool openByExactName(QFile& file, const QString& path, FileAccess access);

/// The absolute name under which QSaveFile replaces the file that `path` reaches, or nothing. It need not exist.
QString realNameOf(const QString& path);

/// Makes sure that the disk has room for the first `bytes` of an open file.
bool reserveRoom(QFile& file, qint64 bytes);

/// Waits until what was written is on the disk.
bool syncToDisk(QFile& file);

bool canCreateFilesBeside(const QString& realName);

/// Whether it names a stream or a device that might pass for a file, as /dev/stdout and NUL do.
bool namesOpenStream(const QString& path);

} // namespace grundyscope
