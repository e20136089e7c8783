#pragma once

#include "ui/jobs/job_runner.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

#include <gtest/gtest.h>

/// Runs the event loop until `isDone` holds. Fails the test after a wait that only a hang can reach.
template <class Condition> void waitUntil(Condition isDone)
{
    const QDeadlineTimer hang(120'000);
    for (QCoreApplication::processEvents(); !isDone(); QCoreApplication::processEvents()) {
        ASSERT_FALSE(hang.hasExpired());
        QThread::usleep(200);
    }
}

/// Waits for every job, and for the jobs that their results start.
inline void settle(const grundyscope::JobMonitor& jobs)
{
    int idleTurns = 0;
    waitUntil([&] {
        idleTurns = jobs.isBusy() ? 0 : idleTurns + 1;
        return idleTurns > 2;
    });
}
