#pragma once

#include "core/grundy/method.h"

#include <span>
#include <vector>

namespace grundyscope::engine {

/// What a method would take for one block, roughly in nanoseconds.
struct MethodCost {
    Method method;
    double running = 0;
    double entering = 0; ///< To catch up with the terms that others have computed.
};

/// Picks a method for each block without knowing the blocks to come. It changes to another once that one would have
/// saved more than it costs to enter, so one odd heap changes nothing, and a lasting change is followed.
class MethodChooser {
public:
    /// Requires the same methods in the same order each time.
    Method choose(std::span<const MethodCost> costs);

private:
    std::vector<double> missedSavings_;
};

} // namespace grundyscope::engine
