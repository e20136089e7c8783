#pragma once

#include "core/base/progress.h"

#include <chrono>

namespace grundyscope {

/// Why a search left a question open.
enum class Shortfall { None, Time, Memory };

/// Thrown out of a search that has to leave its question open.
struct SearchGaveUp : std::exception {
    explicit SearchGaveUp(Shortfall why) : shortfall(why) {}
    const char* what() const noexcept override { return "the search gave up"; }

    Shortfall shortfall;
};

/// The time that a search may take, counted from construction.
class Deadline {
public:
    Deadline(std::chrono::milliseconds allowed, Progress progress) : allowed_(allowed), progress_(std::move(progress))
    {}

    const Progress& progress() const { return progress_; }
    std::chrono::milliseconds left() const { return allowed_ - spent(); }

    /// Reports the share of the time that is spent. Throws Cancelled on a stop, and SearchGaveUp once time is up.
    void check() const
    {
        progress_.report(std::min(spent(), allowed_).count(), allowed_.count());
        if (spent() >= allowed_) throw SearchGaveUp(Shortfall::Time);
    }

private:
    using Clock = std::chrono::steady_clock;

    std::chrono::milliseconds spent() const
    {
        return std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - start_);
    }

    std::chrono::milliseconds allowed_;
    Progress progress_;
    Clock::time_point start_ = Clock::now();
};

} // namespace grundyscope
