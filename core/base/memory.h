#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

namespace grundyscope {

/// Bytes that can still be taken without swapping or being killed. Everything alive counts against it.
/// It is the least of what the system, the control groups and the limits on address space and data allow.
std::size_t availableMemory();

/// Throws InputError, naming `purpose` ("the terms") and both amounts, if `bytes` more do not fit.
void requireMemory(std::size_t bytes, std::string_view purpose);

/// Zeroed memory straight from the kernel, on huge pages where it can be. Pages cost nothing until touched.
/// Throws InputError, naming `purpose`, if the whole of it would not fit.
std::shared_ptr<void> mapZeroedPages(std::size_t bytes, std::string_view purpose);

// Handing gigabytes back to the system takes up to half a second, and falls to whoever lets go of them last.

/// From now on, the pages that the calling thread lets go of are handed back by another. For the window's thread.
void releasePagesElsewhere();

/// Lets go of `pages`, here or elsewhere.
void releasePages(std::shared_ptr<void> pages) noexcept;

/// Returns once all pages that were let go of are back with the system.
void awaitReleasedPages();

} // namespace grundyscope
