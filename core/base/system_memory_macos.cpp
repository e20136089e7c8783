#include "core/base/memory.h"
#include "core/base/system_memory.h"

#include <mach/mach.h>
#include <sys/mman.h>

#include <limits>
#include <new>

namespace grundyscope {

std::size_t availableMemory()
{
    static const host_t host = mach_host_self();
    vm_statistics64_data_t pages{};
    mach_msg_type_number_t count = HOST_VM_INFO64_COUNT;
    if (host_statistics64(host, HOST_VM_INFO64, reinterpret_cast<host_info64_t>(&pages), &count) != KERN_SUCCESS)
        return std::numeric_limits<std::size_t>::max();
    return (std::size_t{pages.free_count} + pages.inactive_count + pages.purgeable_count) * vm_page_size;
}

std::shared_ptr<void> mapSystemPages(std::size_t bytes)
{
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc();
    return {pages, [bytes](void* start) { munmap(start, bytes); }};
}

} // namespace grundyscope
