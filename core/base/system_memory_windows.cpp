#include "core/base/memory.h"
#include "core/base/system_memory.h"

#include <windows.h>

#include <algorithm>
#include <new>

namespace grundyscope {

std::size_t availableMemory()
{
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    // Windows promises no more than its memory and its page file hold, whether or not it is touched.
    return std::min(status.ullAvailPhys, status.ullAvailPageFile);
}

std::shared_ptr<void> mapSystemPages(std::size_t bytes)
{
    void* pages = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (pages == nullptr) throw std::bad_alloc();
    return {pages, [](void* start) { VirtualFree(start, 0, MEM_RELEASE); }};
}

} // namespace grundyscope
