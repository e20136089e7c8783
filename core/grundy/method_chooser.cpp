#include "core/grundy/method_chooser.h"

#include <algorithm>

namespace grundyscope::engine {

Method MethodChooser::choose(std::span<const MethodCost> costs)
{
    missedSavings_.resize(costs.size());
    const auto balance = [&](std::size_t i) { return costs[i].running + costs[i].entering - missedSavings_[i]; };

    std::size_t best = 0;
    for (std::size_t i = 1; i < costs.size(); ++i)
        if (balance(i) < balance(best)) best = i;

    for (std::size_t i = 0; i < costs.size(); ++i) {
        const double saving = costs[best].running - costs[i].running;
        missedSavings_[i] = i == best ? 0 : std::clamp(missedSavings_[i] + saving, 0.0, costs[i].entering);
    }
    return costs[best].method;
}

} // namespace grundyscope::engine
