#pragma once

#include "core/study/results.h"

#include <QObject>
#include <QTimer>

#include <mutex>

namespace grundyscope {

/// Brings the terms of a long computation to the GUI thread a few times a second, so that a plot can fill in.
class TermsSoFar : public QObject {
    Q_OBJECT

public:
    /// The worker's end.
    class Mailbox {
    public:
        /// `progress`, with the terms that `game` shows to it delivered here. The mailbox must outlive it.
        Progress watch(const Progress& progress, const RuleInput& input, const HeapGamePointer& game);

    private:
        friend class TermsSoFar;

        std::mutex mutex_;
        RuleInput input_;
        HeapGamePointer game_;
        SeriesPointer terms_;
    };

    TermsSoFar() { timer_.callOnTimeout(this, &TermsSoFar::collect); }

    /// Drops what it has, and returns the mailbox for a job that aims at this N, or at none.
    std::shared_ptr<Mailbox> begin(std::optional<Heap> lastHeap);

    /// Takes the last delivery and waits for no more.
    void stop();

    void clear();

    /// None until the job has run for a moment.
    const ResultsPointer& results() const { return results_; }

    /// Where the plot's axis should end. Requires results().
    Heap plannedLastHeap() const;

signals:
    void changed();

private:
    void collect();

    std::shared_ptr<Mailbox> mailbox_;
    std::optional<Heap> lastHeap_;
    ResultsPointer results_;
    QTimer timer_;
};

} // namespace grundyscope
