#include "ui/files/files.h"
#include "ui/files/system_files.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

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

QString realNameOf(const QString& path)
{
    namespace fs = std::filesystem;
    constexpr int mostLinks = 40; // As many as Linux follows.
    int fault = ELOOP;
    try {
        fs::path name = fs::absolute(bytesOfPath(path));
        for (int links = 0; links <= mostLinks; ++links) {
            name = fs::canonical(name.parent_path()) / name.filename();
            if (!fs::is_symlink(name)) return pathFromBytes(name);
            name = name.parent_path() / fs::read_symlink(name);
        }
    } catch (const fs::filesystem_error& error) {
        fault = error.code().value();
    }
    errno = fault;
    return {};
}

bool reserveRoom(QFile& file, qint64 bytes)
{
#ifdef Q_OS_MACOS
    fstore_t more{F_ALLOCATEALL, F_PEOFPOSMODE, 0, bytes - file.size(), 0};
    return more.fst_length <= 0 || fcntl(file.handle(), F_PREALLOCATE, &more) == 0;
#else
    errno = bytes > 0 ? posix_fallocate(file.handle(), 0, bytes) : 0;
    return errno == 0;
#endif
}

bool syncToDisk(QFile& file)
{
    return fsync(file.handle()) == 0;
}

bool canCreateFilesBeside(const QString& realName)
{
    const std::filesystem::path folder = std::filesystem::path(bytesOfPath(realName)).parent_path();
    return faccessat(AT_FDCWD, folder.c_str(), W_OK, AT_EACCESS) == 0;
}

bool namesOpenStream(const QString& path)
{
    return path.startsWith("/dev/std") || path.startsWith("/dev/fd/");
}

} // namespace grundyscope
