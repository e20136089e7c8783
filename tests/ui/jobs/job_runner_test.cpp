#include "tests/support/gate.h"
#include "tests/support/settle.h"
#include "ui/jobs/job_runner.h"

#include <QSignalSpy>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::ElementsAre;

class Jobs : public testing::Test {
protected:
    void start(int result, bool waits)
    {
        runner->start(
            [this, result, waits](const Progress& progress) {
                progress.report(1, 4);
                if (waits) gate.pass(progress);
                return result;
            },
            [this](int value) { delivered.push_back(value); });
    }

    Gate gate;
    std::vector<int> delivered;
    JobMonitor monitor;
    std::unique_ptr<JobRunner> runner = std::make_unique<JobRunner>(monitor, "Testing");
};

TEST_F(Jobs, WorkRunsOffTheGuiThreadAndIsDeliveredOnIt)
{
    std::vector<bool> isGuiThread;
    const auto gui = std::this_thread::get_id();
    runner->start([gui](const Progress&) { return std::this_thread::get_id() == gui; },
                  [&](bool ranOnGui) { isGuiThread = {ranOnGui, std::this_thread::get_id() == gui}; });
    settle(monitor);
    EXPECT_THAT(isGuiThread, ElementsAre(false, true));
}

TEST_F(Jobs, WorkAfterThePlotWaitsForIt)
{
    std::atomic<bool> isPlotted = false;
    JobRunner plot(monitor, "Plotting", JobRunner::Turn::ForPlot);
    JobRunner findings(monitor, "Finding", JobRunner::Turn::AfterPlot);
    plot.start(
        [&](const Progress& progress) {
            gate.pass(progress);
            return isPlotted = true;
        },
        [](bool) {});
    waitUntil([&] { return gate.arrivals() == 1; });
    findings.start([&](const Progress&) { return isPlotted.load(); },
                   [&](bool wasPlotted) { delivered.push_back(wasPlotted ? 1 : 0); });

    QThread::msleep(100); // A chance to start too early; a right runner passes however long this takes.
    gate.open();
    settle(monitor);
    EXPECT_THAT(delivered, ElementsAre(1));
}

TEST_F(Jobs, ANewerJobStopsTheOneBefore)
{
    start(1, true);
    waitUntil([&] { return gate.arrivals() == 1; });
    start(2, false);
    settle(monitor);
    EXPECT_THAT(delivered, ElementsAre(2));
}

TEST_F(Jobs, AResultAlreadyOnItsWayIsDroppedToo)
{
    // With no events processed, the first result still waits in the queue when the second job starts.
    for (int round = 0; round < 20; ++round) {
        start(1, false);
        QThread::msleep(1);
        start(2, false);
        settle(monitor);
    }
    EXPECT_EQ(delivered, std::vector(20, 2));
}

TEST_F(Jobs, TheMonitorShowsProgressAndCancels)
{
    const QSignalSpy cancelled(runner.get(), &JobRunner::cancelled);
    const QSignalSpy failed(runner.get(), &JobRunner::failed);
    start(1, true);
    waitUntil([&] { return gate.arrivals() == 1; });
    EXPECT_EQ(monitor.longestActivity()->label, "Testing");
    EXPECT_EQ(monitor.longestActivity()->fraction, 0.25);

    monitor.cancelAll();
    EXPECT_FALSE(monitor.longestActivity());
    start(2, false);
    settle(monitor);
    monitor.cancelAll();
    EXPECT_THAT(delivered, ElementsAre(2));
    EXPECT_EQ(cancelled.size(), 1);
    EXPECT_EQ(failed.size(), 0);
}

TEST_F(Jobs, WhatIsThrownArrivesAsAnError)
{
    std::vector<std::string> errors;
    QObject::connect(runner.get(), &JobRunner::failed,
                     [&](const InputError& error) { errors.emplace_back(error.what()); });
    const auto fail = [&](const auto& thrown) {
        runner->start(
            [fault = std::make_exception_ptr(thrown)](const Progress&) -> int { std::rethrow_exception(fault); },
            [](int) { FAIL(); });
        settle(monitor);
    };
    fail(InputError("no value", {.source = "max"}));
    fail(std::bad_alloc());
    fail(std::logic_error("odd"));
    EXPECT_THAT(errors, ElementsAre("max: no value", "not enough memory", "odd"));
}

TEST_F(Jobs, DestroyingARunnerStopsItsJob)
{
    start(1, true);
    waitUntil([&] { return gate.arrivals() == 1; });
    runner.reset();
    settle(monitor);
    EXPECT_TRUE(delivered.empty());
}

} // namespace
} // namespace grundyscope
