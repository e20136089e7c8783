#include "core/base/parallel.h"

#include <gmock/gmock.h>

#include <atomic>
#include <deque>
#include <latch>

namespace grundyscope {
namespace {

TEST(ThreadPool, JobsRunSideBySideHoweverFewTheCores)
{
    const auto count = static_cast<int>(coreCount()) + 5;
    std::latch allBegun(count + 1);
    std::atomic<int> ended = 0;
    {
        std::deque<PoolTask> jobs;
        for (int job = 0; job < count; ++job)
            jobs.emplace_back(PoolTask::Kind::Job, [&] {
                allBegun.arrive_and_wait();
                ++ended;
            });
        allBegun.arrive_and_wait();
    }
    EXPECT_EQ(ended, count);
}

TEST(ThreadPool, NestedWorkIsAllDoneOnAFewThreads)
{
    // A thread's id can be used again once it has ended, so each new thread counts itself.
    std::atomic<std::size_t> threads = 0;
    std::atomic<int> done = 0;
    runInParallel(200, [&](std::size_t) {
        runInParallel(50, [&](std::size_t) {
            [[maybe_unused]] thread_local const std::size_t number = ++threads;
            ++done;
        });
    });
    EXPECT_EQ(done, 200 * 50);
    EXPECT_LE(threads, 2 * coreCount() + 6); // The test above leaves threads behind.
}

} // namespace
} // namespace grundyscope
