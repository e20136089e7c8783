#include "core/display/words/time_left.h"

#include <fmt/format.h>

#include <cmath>

namespace grundyscope {

std::string describeTimeLeft(double fraction, double seconds)
{
    if (fraction <= 0 || fraction >= 1 || seconds < 1.5) return {};
    const double left = seconds * (1 - fraction) / fraction;
    constexpr double minute = 60, hour = 60 * minute, day = 24 * hour;
    if (left > 2 * day) return "days left";
    if (left > 2 * hour) return fmt::format("about {} h left", std::round(left / hour));
    if (left > 2 * minute) return fmt::format("about {} min left", std::round(left / minute));
    return fmt::format("about {} s left", left > 20 ? 5 * std::round(left / 5) : std::ceil(left));
}

} // namespace grundyscope
