#include "app/script/system_process.h"

#include <QString>

#include <windows.h>
// This one does not compile before that.
#include <psapi.h>

#include <thread>

namespace grundyscope {
namespace {

std::size_t memoryInUse()
{
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PagefileUsage;
}

} // namespace

std::string ownProgramPath()
{
    constexpr DWORD longestPath = 32'768;
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
    return QString::fromStdWString(path).toStdString();
}

bool bindToParent(std::int64_t parent)
{
    SetErrorMode(SEM_NOGPFAULTERRORBOX); // The parent reports a crash.
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(parent));
    if (process == nullptr) return false;
    std::thread([process] {
        WaitForSingleObject(process, INFINITE);
        TerminateProcess(GetCurrentProcess(), 1);
    }).detach();
    return true;
}

// A job object could hold the limit too, but wine ignores that one, so it could not be tested.
void limitMemory(std::size_t bytes)
{
    std::thread([limit = memoryInUse() + bytes] {
        while (memoryInUse() <= limit) Sleep(5);
        TerminateProcess(GetCurrentProcess(), 1);
    }).detach();
}

} // namespace grundyscope
