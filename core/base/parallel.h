#pragma once

#include <cstddef>
#include <functional>
#include <thread>
#include <vector>

namespace grundyscope {

/// The number of threads worth running at once; at least 1.
std::size_t coreCount();

/// Adds a thread for work that gets done without it too. Returns false if the system has none to give.
bool startHelper(std::vector<std::jthread>& helpers, const std::function<void()>& work);

/// Runs task(0) .. task(count − 1) on all cores, starting them in order, and waits.
/// After a task throws no more are started, and the exception of the lowest index is rethrown.
void runInParallel(std::size_t count, const std::function<void(std::size_t)>& task);

} // namespace grundyscope
