#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>

namespace grundyscope {

std::size_t coreCount()
{
    return std::max(1U, std::thread::hardware_concurrency());
}

bool startHelper(std::vector<std::jthread>& helpers, const std::function<void()>& work)
{
    try {
        helpers.emplace_back(work);
        return true;
    } catch (const std::system_error&) {
        return false;
    }
}

void runInParallel(std::size_t count, const std::function<void(std::size_t)>& task)
{
    std::atomic<std::size_t> next = 0;
    std::mutex failureMutex;
    std::size_t failedIndex = count;
    std::exception_ptr failure;

    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                task(index);
            } catch (...) {
                next = count;
                const std::lock_guard lock(failureMutex);
                if (index > failedIndex) return;
                failedIndex = index;
                failure = std::current_exception();
            }
        }
    };

    {
        std::vector<std::jthread> others;
        for (std::size_t started = 1; started < std::min(count, coreCount()); ++started)
            if (!startHelper(others, work)) break;
        work();
    }
    if (failure) std::rethrow_exception(failure);
}

} // namespace grundyscope
