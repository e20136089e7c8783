#pragma once

#include "core/study/results.h"

#include <atomic>
#include <chrono>
#include <thread>

/// Holds a job until the test lets it go, so that "slow" needs no clock. It must outlive the job's runner.
class Gate {
public:
    void open() { isOpen_ = true; }
    int arrivals() const { return arrivals_; }

    /// Throws Cancelled if the job is stopped first.
    void pass(const grundyscope::Progress& progress)
    {
        ++arrivals_;
        for (; !isOpen_; progress.check()) std::this_thread::sleep_for(std::chrono::microseconds(200));
    }

    /// Stands in for the JavaScript engine: behind this gate, any script gives the moves 1..2.
    grundyscope::ScriptRunner scriptRunner()
    {
        return [this](const std::string&, grundyscope::Heap lastHeap, const grundyscope::Progress& progress) {
            pass(progress);
            const auto size = static_cast<std::size_t>(lastHeap) + 1;
            return grundyscope::BoundTables{std::vector(size, 1.0), std::vector(size, 2.0)};
        };
    }

private:
    std::atomic<bool> isOpen_ = false;
    std::atomic<int> arrivals_ = 0;
};
