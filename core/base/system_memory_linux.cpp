#include "core/base/memory.h"
#include "core/base/system_memory.h"

#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <limits>
#include <new>
#include <optional>
#include <string>

namespace grundyscope {
namespace {

constexpr std::size_t noLimit = std::numeric_limits<std::size_t>::max();

/// The number after the word `key` in a kernel file, or its first word if there is no key.
std::optional<std::size_t> kernelNumber(const std::filesystem::path& path, std::string_view key = {})
{
    std::ifstream file(path);
    for (std::string word; !key.empty() && file >> word && word != key;) {
    }
    std::size_t number = 0;
    return file >> number ? std::optional(number) : std::nullopt;
}

std::size_t leftOf(std::size_t limit, std::size_t used)
{
    return limit - std::min(limit, used);
}

std::size_t leftInSystem()
{
    const auto kibibytes = kernelNumber("/proc/meminfo", "MemAvailable:");
    return kibibytes ? *kibibytes * 1024 : noLimit;
}

/// Where one version of control groups keeps its figures.
struct ControlGroupFiles {
    std::string_view controller; ///< As /proc/self/cgroup names it.
    const char* mount;
    const char* limit;
    std::string_view usedKey; ///< In memory.stat. The file cache is left out, since the kernel gives it back.
};

constexpr std::array<ControlGroupFiles, 2> controlGroupVersions{
    {{"", "sys/fs/cgroup", "memory.max", "anon"},
     {"memory", "sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss"}}};

/// The least that is left in `group` and the groups above it. A container sees its own group as the topmost.
std::size_t leftInGroup(std::filesystem::path folder, const std::filesystem::path& group,
                        const ControlGroupFiles& files)
{
    std::size_t left = noLimit;
    for (const auto& name : group) {
        folder /= name.relative_path();
        if (const auto limit = kernelNumber(folder / files.limit))
            left = std::min(left, leftOf(*limit, kernelNumber(folder / "memory.stat", files.usedKey).value_or(0)));
    }
    return left;
}

/// `usedKey` names what counts against the limit in /proc/self/status.
std::size_t leftUnderLimit(int resource, std::string_view usedKey)
{
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return noLimit;
    return leftOf(limit.rlim_cur, kernelNumber("/proc/self/status", usedKey).value_or(0) * 1024);
}

/// While munmap runs, any other thread that maps memory has to wait.
void unmapInSlices(char* start, std::size_t bytes)
{
    constexpr std::size_t sliceBytes = std::size_t{32} << 20;
    for (std::size_t done = 0; done < bytes; done += sliceBytes)
        munmap(start + done, std::min(sliceBytes, bytes - done));
}

} // namespace

std::size_t memoryLeftInControlGroups(const std::filesystem::path& root)
{
    std::size_t left = noLimit;
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string number, controllers, group;
         std::getline(groups, number, ':') && std::getline(groups, controllers, ':') && std::getline(groups, group);)
        for (const ControlGroupFiles& files : controlGroupVersions)
            if (fmt::format(",{},", controllers).find(fmt::format(",{},", files.controller)) != std::string::npos)
                left = std::min(left, leftInGroup(root / files.mount, group, files));
    return left;
}

std::size_t availableMemory()
{
    return std::min({leftInSystem(), memoryLeftInControlGroups(), leftUnderLimit(RLIMIT_AS, "VmSize:"),
                     leftUnderLimit(RLIMIT_DATA, "VmData:")});
}

std::shared_ptr<void> mapSystemPages(std::size_t bytes)
{
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc();
    madvise(pages, bytes, MADV_HUGEPAGE);
    return {pages, [bytes](void* start) { unmapInSlices(static_cast<char*>(start), bytes); }};
}

} // namespace grundyscope
