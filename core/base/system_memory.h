#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>

// What the core asks of the operating system. Each system implements these, and availableMemory() of memory.h, in a
// file that is named for it.

namespace grundyscope {

/// On Linux, the part of availableMemory() that control groups decide, from the kernel's files under `root`.
std::size_t memoryLeftInControlGroups(const std::filesystem::path& root = "/");

/// Zeroed pages, huge ones where that can be, which cost nothing until touched. Throws std::bad_alloc.
std::shared_ptr<void> mapSystemPages(std::size_t bytes);

} // namespace grundyscope
