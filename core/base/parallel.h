#pragma once

#include <cstddef>
#include <functional>

namespace grundyscope {

/// The number of threads worth running at once; at least 1.
std::size_t coreCount();

/// Runs task(0) .. task(count − 1) on all cores, starting them in order, and waits.
/// If other work has the cores they run one after another, so none may wait for a later one.
/// After a task throws no more are started, and the exception of the lowest index is rethrown.
void runInParallel(std::size_t count, const std::function<void(std::size_t)>& task);

/// Work that runs on the program's one pool of threads. Destroying it withdraws the work if it has not begun, and else
/// waits for it to end. The work must not throw.
class PoolTask {
public:
    enum class Kind {
        Job,   ///< Begins at once, since it may be waited for and may itself wait. The pool grows if it must.
        Helper ///< Speeds up work that gets done without it too. It begins only when a core is free for it.
    };

    /// Throws std::system_error if a job needs a thread, and the system has none to give.
    PoolTask(Kind kind, std::function<void()> work);
    PoolTask(const PoolTask&) = delete;
    PoolTask& operator=(const PoolTask&) = delete;
    ~PoolTask();

private:
    friend class ThreadPool;

    Kind kind_;
    std::function<void()> work_;
    bool isRunning_ = false;
};

} // namespace grundyscope
