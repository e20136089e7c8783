#include "ui/jobs/job_runner.h"

#include <QCoreApplication>
#include <QTimer>

#include <algorithm>
#include <ranges>
#include <thread>
#include <utility>

namespace grundyscope {

bool JobMonitor::isBusy() const
{
    return std::ranges::any_of(runners_, &JobRunner::isBusy);
}

bool JobMonitor::isExporting() const
{
    return std::ranges::any_of(runners_, &JobRunner::isExporting);
}

std::optional<JobMonitor::Activity> JobMonitor::longestActivity() const
{
    std::optional<Activity> longest;
    for (const JobRunner* runner : runners_)
        if (runner->isBusy() && (!longest || runner->activity().milliseconds > longest->milliseconds))
            longest = runner->activity();
    return longest;
}

void JobMonitor::cancelAll()
{
    // A listener to one runner may remove another, or start a job that is meant to follow the cancel.
    std::vector<QPointer<JobRunner>> busy;
    for (JobRunner* runner : runners_)
        if (runner->isBusy()) busy.emplace_back(runner);
    for (JobRunner* runner : std::views::reverse(busy))
        if (runner != nullptr) runner->cancel();
}

JobRunner::JobRunner(JobMonitor& monitor, QString label, Turn turn)
    : monitor_(&monitor), label_(std::move(label)), turn_(turn), plotJobs_(monitor.plotJobs_)
{
    monitor.runners_.push_back(this);
}

JobRunner::~JobRunner()
{
    abandon();
    if (monitor_) std::erase(monitor_->runners_, this);
}

void JobRunner::abandon()
{
    ++newest_;
    busy_ = false;
    stop_.request_stop();
}

void JobRunner::cancel()
{
    if (!busy_) return;
    abandon();
    emit cancelled();
}

void JobRunner::wait(QDeadlineTimer deadline) const
{
    QTimer waker;
    waker.start(50);
    while (busy_ && !deadline.hasExpired())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
}

void JobRunner::enqueue(Task task)
{
    std::unique_lock lock(mutex_);
    // First, so that the runner is not left busy if there is no thread to be had.
    if (!isServing_) worker_.emplace(PoolTask::Kind::Job, [this] { serve(); });
    isServing_ = true;
    if (!busy_) sinceBusy_.start();
    sinceNewest_.start();
    abandon();
    busy_ = true;
    fraction_ = 0;
    stop_ = {};
    const std::optional<Job> dropped = std::exchange(waiting_, Job{newest_, stop_.get_token(), std::move(task)});
    lock.unlock();
    if (monitor_) emit monitor_->jobStarted();
}

void JobRunner::serve()
{
    while (true) {
        std::unique_lock lock(mutex_);
        isServing_ = waiting_.has_value();
        if (!isServing_) return;
        const Job job = *std::exchange(waiting_, std::nullopt);
        lock.unlock();

        if (turn_ == Turn::ForPlot) ++*plotJobs_;
        Delivery delivery = perform(job);
        if (turn_ == Turn::ForPlot) --*plotJobs_;
        if (job.stop.stop_requested()) continue;
        lock.lock();
        finished_ = {job.number, std::move(delivery)};
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    }
}

void JobRunner::customEvent(QEvent*)
{
    std::unique_lock lock(mutex_);
    const Finished finished = std::exchange(finished_, {});
    lock.unlock();
    if (finished.number != newest_ || !finished.delivery) return;
    busy_ = false;
    finished.delivery();
}

void JobRunner::awaitRestOfPlot(const Progress& progress) const
{
    // 30 ms in all: longer than the gap between two steps of a slider, and too short to notice.
    constexpr int idleChecksNeeded = 15;
    for (int idleChecks = 0; idleChecks < idleChecksNeeded; idleChecks = *plotJobs_ > 0 ? 0 : idleChecks + 1) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        progress.check();
    }
}

JobRunner::Delivery JobRunner::perform(const Job& job)
{
    const auto failure = [this](const InputError& error) { return [this, error] { emit failed(error); }; };
    try {
        const Progress progress(job.stop, [this](double fraction) { fraction_ = fraction; });
        progress.check();
        if (turn_ == Turn::AfterPlot) awaitRestOfPlot(progress);
        return job.task(progress);
    } catch (const InputError& error) {
        return failure(error);
    } catch (const std::bad_alloc&) {
        return failure(InputError("not enough memory"));
    } catch (const std::exception& error) {
        return failure(InputError(error.what()));
    } catch (...) {
        return failure(InputError("an unknown error"));
    }
}

} // namespace grundyscope
