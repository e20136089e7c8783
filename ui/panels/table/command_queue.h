#pragma once

#include "core/base/heap.h"
#include "ui/document/exception_guard.h"
#include "ui/jobs/job_runner.h"

#include <deque>
#include <functional>

namespace grundyscope {

/// Keeps the table's commands in order. One that comes while another is at work waits for its turn, and then sees what
/// the earlier ones did. A command that fails or is cancelled does not take the later ones with it.
class CommandQueue : public QObject {
    Q_OBJECT

public:
    /// Work on up to this many cells takes a few milliseconds. Done at once, it cannot be overtaken by the next key.
    static constexpr Heap cellsWithoutJob = 5'000;

    explicit CommandQueue(JobMonitor& monitor);

    /// When its turn comes, `start` calls run(). It may throw InputError. `label` completes "Cannot …".
    void add(const QString& label, std::function<void()> start, bool goesFirst = false);

    /// Calls deliver(work(progress)): at once if the work is small, and else as a job.
    template <class Work, class Deliver> void run(Heap cellCount, Work work, Deliver deliver)
    {
        if (cellCount <= cellsWithoutJob) return deliver(work(Progress()));
        job_.start(std::move(work), [this, deliver](const auto& result) {
            guarded([&] { deliver(result); });
            proceed();
        });
    }

    /// Returns when every command is done. The user is offered Cancel for one that takes long.
    void finish();

    void clear();
    bool isBusy() const { return job_.isBusy(); }

signals:
    void refused(const QString& text);

private:
    struct Command {
        QString label;
        std::function<void()> start;
    };

    void proceed();
    void refuse(const QString& text);
    void waitOfferingCancel();

    std::deque<Command> waiting_;
    QString label_;        ///< Of the command at work.
    QStringList refusals_; ///< Since the queue was last empty.
    JobRunner job_;
};

} // namespace grundyscope
