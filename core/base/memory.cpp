#include "core/base/memory.h"

#include "core/base/input_error.h"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <limits>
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

std::size_t leftInControlGroups()
{
    std::ifstream groups("/proc/self/cgroup");
    std::string line;
    while (std::getline(groups, line) && !line.starts_with("0::")) {
    }
    if (!groups) return noLimit;

    std::size_t left = noLimit;
    std::filesystem::path folder = "/sys/fs";
    for (const auto& name : std::filesystem::path("cgroup" + line.substr(3))) {
        folder /= name;
        const auto limit = kernelNumber(folder / "memory.max");
        if (limit) left = std::min(left, leftOf(*limit, kernelNumber(folder / "memory.stat", "anon").value_or(0)));
    }
    return left;
}

std::size_t leftInAddressSpace()
{
    rlimit limit{};
    if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return noLimit;
    const auto pageBytes = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    return leftOf(limit.rlim_cur, kernelNumber("/proc/self/statm").value_or(0) * pageBytes);
}

std::string inUnits(std::size_t bytes)
{
    const auto amount = static_cast<double>(bytes);
    return amount >= 1e9 ? fmt::format("{:.1f} GB", amount / 1e9) : fmt::format("{:.0f} MB", amount / 1e6);
}

} // namespace

std::size_t availableMemory()
{
    return std::min({leftInSystem(), leftInControlGroups(), leftInAddressSpace()});
}

void requireMemory(std::size_t bytes, std::string_view purpose)
{
    // Asking the kernel costs more than a small job does.
    constexpr std::size_t alwaysFits = std::size_t{16} << 20;
    if (bytes <= alwaysFits) return;

    const std::size_t available = leftOf(availableMemory(), alwaysFits);
    if (bytes > available)
        throw InputError(fmt::format("not enough memory for {}: {} needed, {} available", purpose, inUnits(bytes),
                                     inUnits(available)));
}

} // namespace grundyscope
