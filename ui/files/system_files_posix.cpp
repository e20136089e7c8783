#include "ui/files/files.h"
#include "ui/files/system_files.h"

#include <fcntl.h>
#include <unistd.h>

namespace grundyscope {

bool openByExactName(QFile& file, const QString& path, FileAccess access)
{
    constexpr mode_t asUmaskAllows = 0666;
    const bool reads = access == FileAccess::Read;
    const int flags = reads ? O_RDONLY : O_WRONLY | (access == FileAccess::Append ? O_APPEND : O_CREAT);
    const int descriptor = open(bytesOfPath(path).c_str(), flags | O_CLOEXEC, asUmaskAllows);
    return descriptor >= 0 &&
           file.open(descriptor, reads ? QIODevice::ReadOnly : QIODevice::WriteOnly, QFile::AutoCloseHandle);
}

int reserveRoom(QFile& file, qint64 bytes)
{
    return bytes > 0 ? posix_fallocate(file.handle(), 0, bytes) : 0;
}

bool syncToDisk(QFile& file)
{
    return fsync(file.handle()) == 0;
}

bool canCreateFilesIn(const std::filesystem::path& folder)
{
    return faccessat(AT_FDCWD, folder.c_str(), W_OK, AT_EACCESS) == 0;
}

bool namesOpenStream(const QString& path)
{
    return path.startsWith("/dev/std") || path.startsWith("/dev/fd/");
}

} // namespace grundyscope
