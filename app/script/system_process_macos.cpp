#include "app/script/system_process.h"

#include <mach-o/dyld.h>
#include <mach/mach.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <thread>

namespace grundyscope {
namespace {

std::size_t memoryInUse()
{
    task_vm_info_data_t info{};
    mach_msg_type_number_t count = TASK_VM_INFO_COUNT;
    task_info(mach_task_self(), TASK_VM_INFO, reinterpret_cast<task_info_t>(&info), &count);
    return info.phys_footprint;
}

/// macOS neither holds a process to a limit on its memory, nor ends it with its parent.
template <class Test> void endUnless(Test holds)
{
    std::thread([holds] {
        while (holds()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
        std::_Exit(1);
    }).detach();
}

} // namespace

std::string ownProgramPath()
{
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return path.substr(0, path.find('\0'));
}

bool bindToParent(std::int64_t parent)
{
    endUnless([parent] { return getppid() == parent; });
    return getppid() == parent;
}

void limitMemory(std::size_t bytes)
{
    endUnless([limit = memoryInUse() + bytes] { return memoryInUse() <= limit; });
}

} // namespace grundyscope
