#pragma once

#include "core/base/progress.h"

#include <stdexcept>

namespace grundyscope::proofs {

/// Thrown for a part of a statement that the prover cannot express, or a number that it cannot work out.
struct OutOfReach : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct OutOfEffort : std::exception {};

/// Limits a search by the work that it does. A limit on its time would make a verdict depend on the load.
/// A unit is about a microsecond.
class Effort {
public:
    explicit Effort(const Progress& progress) : progress_(progress.quiet()) {}

    const Progress& progress() const { return progress_; }
    std::int64_t left() const { return left_; }

    /// Throws OutOfEffort, or Cancelled.
    void spend(std::int64_t units)
    {
        progress_.check();
        left_ -= units;
        if (left_ < 0) throw OutOfEffort();
    }

    /// Calls `work` with a fresh allowance. Returns whether it came to its end.
    template <class Work> bool within(std::int64_t units, Work work)
    {
        left_ = units;
        try {
            work();
            return true;
        } catch (const OutOfEffort&) {
            return false;
        } catch (const OutOfReach&) {
            return false;
        }
    }

private:
    Progress progress_;
    std::int64_t left_ = 0;
};

} // namespace grundyscope::proofs
