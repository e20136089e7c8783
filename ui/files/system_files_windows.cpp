#include "ui/files/system_files.h"

#include <QDir>
#include <QFileInfo>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>

namespace grundyscope {
namespace {

HANDLE openHandle(const QString& path, DWORD rights, DWORD disposition, DWORD flags = FILE_ATTRIBUTE_NORMAL)
{
    // A spreadsheet keeps its file open, and that must not stop us from reading it.
    return CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), rights,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, disposition, flags, nullptr);
}

HANDLE handleOf(QFile& file)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()));
}

} // namespace

bool openByExactName(QFile& file, const QString& path, FileAccess access)
{
    const bool reads = access == FileAccess::Read;
    HANDLE handle = openHandle(path, reads ? GENERIC_READ : GENERIC_WRITE,
                               access == FileAccess::Overwrite ? OPEN_ALWAYS : OPEN_EXISTING);
    return handle != INVALID_HANDLE_VALUE &&
           file.open(_open_osfhandle(reinterpret_cast<intptr_t>(handle), reads ? _O_RDONLY : _O_WRONLY),
                     reads ? QIODevice::ReadOnly : QIODevice::WriteOnly, QFile::AutoCloseHandle);
}

// Windows itself reads ".." as text, just as Qt does.
QString realNameOf(const QString& path)
{
    return QFileInfo(path).absoluteFilePath();
}

bool reserveRoom(QFile& file, qint64 bytes)
{
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = bytes;
    return bytes <= file.size() || SetFileInformationByHandle(handleOf(file), FileEndOfFileInfo, &end, sizeof end) != 0;
}

bool syncToDisk(QFile& file)
{
    return FlushFileBuffers(handleOf(file)) != 0;
}

bool canCreateFilesBeside(const QString& realName)
{
    HANDLE folder = openHandle(QFileInfo(realName).path(), FILE_ADD_FILE, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    return folder != INVALID_HANDLE_VALUE && CloseHandle(folder) != 0;
}

bool namesOpenStream(const QString& path)
{
    std::array<wchar_t, MAX_PATH> full{};
    const DWORD length = GetFullPathNameW(path.toStdWString().c_str(), full.size(), full.data(), nullptr);
    return length < full.size() && std::wstring_view(full.data(), length).starts_with(LR"(\\.\)");
}

} // namespace grundyscope
