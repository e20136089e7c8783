#include "ui/panels/table/command_queue.h"

#include <QApplication>
#include <QProgressDialog>
#include <QTimer>

#include <utility>

namespace grundyscope {

CommandQueue::CommandQueue(JobMonitor& monitor) : job_(monitor, tr("Working on the table"))
{
    connect(&job_, &JobRunner::failed, this, [this](const InputError& error) {
        refuse(tr("Cannot %1: %2").arg(label_, error.what()));
        proceed();
    });
    connect(&job_, &JobRunner::cancelled, this, [this] {
        refuse(tr("Cancelled: %1").arg(label_));
        proceed();
    });
}

void CommandQueue::add(const QString& label, std::function<void()> start, bool goesFirst)
{
    waiting_.insert(goesFirst ? waiting_.begin() : waiting_.end(), Command{label, std::move(start)});
    proceed();
}

void CommandQueue::proceed()
{
    while (!job_.isBusy() && !waiting_.empty()) {
        const Command command = std::move(waiting_.front());
        waiting_.pop_front();
        label_ = command.label;
        try {
            command.start();
        } catch (const InputError& error) {
            refuse(tr("Cannot %1: %2").arg(command.label, error.what()));
        }
    }
    // Not sooner, or the report of the next command would wipe it out.
    if (!job_.isBusy() && !refusals_.isEmpty()) emit refused(std::exchange(refusals_, {}).join('\n'));
}

void CommandQueue::refuse(const QString& text)
{
    constexpr qsizetype mostRefusals = 3;
    if (refusals_.size() < mostRefusals && !refusals_.contains(text)) refusals_ << text;
}

void CommandQueue::finish()
{
    constexpr int patienceMilliseconds = 3'000;
    for (proceed(); job_.isBusy(); proceed()) {
        job_.wait(QDeadlineTimer(patienceMilliseconds));
        if (job_.isBusy() && job_.activity().milliseconds >= patienceMilliseconds) waitOfferingCancel();
    }
}

void CommandQueue::waitOfferingCancel()
{
    constexpr int steps = 100;
    QProgressDialog dialog(tr("Waiting for the table to %1…").arg(label_), tr("Cancel"), 0, steps,
                           QApplication::activeWindow());
    dialog.setAutoReset(false);
    dialog.setWindowModality(Qt::ApplicationModal);
    connect(&dialog, &QProgressDialog::canceled, &job_, &JobRunner::cancel);
    QTimer poll;
    connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (job_.isBusy())
            dialog.setValue(static_cast<int>(job_.activity().fraction * steps));
        else
            dialog.accept();
    });
    poll.start(50);
    dialog.exec();
}

void CommandQueue::clear()
{
    waiting_.clear();
    refusals_.clear();
    job_.abandon();
}

} // namespace grundyscope
