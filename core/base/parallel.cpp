#include "core/base/parallel.h"

#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

namespace grundyscope {

/// Each task that may begin has an idle thread to take it. Threads are kept, and sleep between tasks.
class ThreadPool {
public:
    static ThreadPool& instance()
    {
        static auto* pool = new ThreadPool; // Never destroyed: its threads sleep on until the program ends.
        return *pool;
    }

    void add(PoolTask& task)
    {
        const std::lock_guard lock(mutex_);
        queueOf(task).push_back(&task);
        try {
            if (idleThreads_ < jobs_.size() + helpersThatMayBegin()) {
                startThread();
                ++idleThreads_;
            }
        } catch (const std::system_error&) {
            queueOf(task).pop_back();
            if (task.kind_ == PoolTask::Kind::Job) throw;
        }
        if (hasWork()) workArrived_.notify_one();
    }

    void remove(PoolTask& task)
    {
        std::unique_lock lock(mutex_);
        std::erase(queueOf(task), &task);
        taskEnded_.wait(lock, [&] { return !task.isRunning_; });
    }

private:
    std::deque<PoolTask*>& queueOf(const PoolTask& task)
    {
        return task.kind_ == PoolTask::Kind::Job ? jobs_ : helpers_;
    }
    std::size_t helpersThatMayBegin() const { return std::min(helpers_.size(), coresForHelpers_); }
    bool hasWork() const { return !jobs_.empty() || helpersThatMayBegin() > 0; }

    /// std::thread cannot choose its stack, and on macOS gets too little for a deeply nested formula.
    void startThread()
    {
        constexpr std::size_t stackBytes = std::size_t{8} << 20;
        pthread_attr_t attributes;
        pthread_attr_init(&attributes);
        pthread_attr_setstacksize(&attributes, stackBytes);
        pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
        pthread_t thread{};
        const auto run = [](void* pool) -> void* { static_cast<ThreadPool*>(pool)->serve(); };
        const int fault = pthread_create(&thread, &attributes, run, this);
        pthread_attr_destroy(&attributes);
        if (fault != 0) throw std::system_error(fault, std::generic_category());
    }

    [[noreturn]] void serve()
    {
        std::unique_lock lock(mutex_);
        while (true) {
            workArrived_.wait(lock, [this] { return hasWork(); });
            const std::size_t coresTaken = jobs_.empty() ? 1 : 0;
            std::deque<PoolTask*>& queue = jobs_.empty() ? helpers_ : jobs_;
            PoolTask& task = *queue.front();
            queue.pop_front();
            task.isRunning_ = true;
            --idleThreads_;
            coresForHelpers_ -= coresTaken;
            if (hasWork()) workArrived_.notify_one();

            lock.unlock();
            task.work_();
            lock.lock();

            coresForHelpers_ += coresTaken;
            ++idleThreads_;
            task.isRunning_ = false;
            taskEnded_.notify_all();
        }
    }

    std::mutex mutex_;
    std::condition_variable workArrived_;
    std::condition_variable taskEnded_;
    std::deque<PoolTask*> jobs_;
    std::deque<PoolTask*> helpers_;
    std::size_t idleThreads_ = 0;
    std::size_t coresForHelpers_ = std::max<std::size_t>(1, coreCount() - 1); // One core is for the work they help.
};

PoolTask::PoolTask(Kind kind, std::function<void()> work) : kind_(kind), work_(std::move(work))
{
    ThreadPool::instance().add(*this);
}

PoolTask::~PoolTask()
{
    ThreadPool::instance().remove(*this);
}

std::size_t coreCount()
{
    static const std::size_t count = std::max(1U, std::thread::hardware_concurrency());
    return count;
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
        std::deque<PoolTask> helpers;
        while (helpers.size() + 1 < std::min(count, coreCount())) helpers.emplace_back(PoolTask::Kind::Helper, work);
        work();
    }
    if (failure) std::rethrow_exception(failure);
}

} // namespace grundyscope
