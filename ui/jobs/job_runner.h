#pragma once

#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "core/base/progress.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QObject>
#include <QPointer>

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace grundyscope {

class JobRunner;

/// Watches all the job runners of one window, for its progress bar and its Cancel button.
class JobMonitor : public QObject {
    Q_OBJECT

public:
    struct Activity {
        QString label;
        double fraction = 0;
        qint64 milliseconds = 0;
        qint64 millisecondsOfNewest = 0; ///< Of the job that `fraction` is of, which may have replaced others.
    };

    bool isBusy() const;
    bool isExporting() const;

    /// The job that has run longest.
    std::optional<Activity> longestActivity() const;

    void cancelAll();

signals:
    void jobStarted();

private:
    friend class JobRunner;
    std::vector<JobRunner*> runners_;
    std::shared_ptr<std::atomic<int>> plotJobs_ = std::make_shared<std::atomic<int>>(0); ///< At work right now.
};

/// Runs one kind of job off the GUI thread, one at a time. Jobs are numbered: a newer one stops
/// the one before, and a late result is never delivered.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// A job of Turn::AfterPlot does not begin until those of Turn::ForPlot have been at rest for a moment.
    enum class Turn { Any, ForPlot, AfterPlot };

    /// `label` stands beside the progress bar: "Computing terms".
    JobRunner(JobMonitor& monitor, QString label, Turn turn = Turn::Any);
    ~JobRunner() override;

    /// Calls work(progress) on the worker, so it must capture by value; then deliver(its result) on the GUI thread.
    template <class Work, class Deliver> void start(Work work, Deliver deliver)
    {
        enqueue([work = std::move(work), deliver = std::move(deliver)](const Progress& progress) mutable -> Delivery {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [deliver, result]() mutable { deliver(std::move(*result)); };
        });
    }

    /// Stops the job because its result is no longer wanted. No signal follows.
    void abandon();

    /// Stops the job for the user, and says so with cancelled().
    void cancel();

    /// Returns once the job is delivered, has failed or is stopped, or else at the deadline.
    /// Meanwhile the window is painted, and keys and clicks are kept for later.
    void wait(QDeadlineTimer deadline = QDeadlineTimer::Forever) const;

    /// Its jobs write files that the user waits for, so the window asks before it closes on one.
    void markAsExport() { isExport_ = true; }
    bool isExporting() const { return isExport_ && busy_; }

    bool isBusy() const { return busy_; }
    JobMonitor::Activity activity() const { return {label_, fraction_, sinceBusy_.elapsed(), sinceNewest_.elapsed()}; }

signals:
    /// The newest job threw. Any other exception arrives as an InputError with its message.
    void failed(const grundyscope::InputError& error);
    void cancelled();

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Progress&)>;

    struct Job {
        quint64 number = 0;
        std::stop_token stop;
        Task task;
    };

    struct Finished {
        quint64 number = 0;
        Delivery delivery;
    };

    void customEvent(QEvent* event) override;
    void enqueue(Task task);
    void serve();
    Delivery perform(const Job& job);
    void awaitRestOfPlot(const Progress& progress) const;

    QPointer<JobMonitor> monitor_;
    QString label_;
    Turn turn_;
    std::shared_ptr<std::atomic<int>> plotJobs_;
    quint64 newest_ = 0;
    bool busy_ = false;
    bool isExport_ = false;
    QElapsedTimer sinceBusy_;
    QElapsedTimer sinceNewest_;
    std::stop_source stop_;
    std::atomic<double> fraction_ = 0;

    std::mutex mutex_;
    bool isServing_ = false;
    std::optional<Job> waiting_;
    Finished finished_;              // Handed over under our own lock, which a sanitizer can see.
    std::optional<PoolTask> worker_; // Last, so that it ends before the rest goes.
};

/// Returns work(progress), done as a job that cannot be cancelled; see JobRunner::wait(). Throws InputError if it
/// fails.
template <class Work> auto waitForJob(Work work)
{
    std::optional<decltype(work(Progress()))> result;
    std::optional<InputError> fault;
    JobMonitor unwatched;
    JobRunner job(unwatched, {});
    QObject::connect(&job, &JobRunner::failed, [&](const InputError& error) { fault = error; });
    job.start(std::move(work), [&](auto delivered) { result = std::move(delivered); });
    job.wait();
    if (fault) throw InputError(*fault);
    return std::move(*result);
}

} // namespace grundyscope
