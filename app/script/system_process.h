#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

// What scripts need of the operating system. Each system implements it in a file that is named for it.

namespace grundyscope {

/// A path that starts this very program, even if its file has been replaced since.
std::string ownProgramPath();

/// Makes this process die with its parent. False if the parent has died already.
bool bindToParent(std::int64_t parent);

/// Allows this process `bytes` beyond what is mapped already, which under a sanitizer is terabytes.
void limitMemory(std::size_t bytes);

} // namespace grundyscope
