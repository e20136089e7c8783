#pragma once

#include <algorithm>

namespace grundyscope {

/// 0 up to `from`, 1 from `to` on, and a soft start and stop between.
inline double eased(double time, double from, double to)
{
    const double part = std::clamp((time - from) / (to - from), 0.0, 1.0);
    return part * part * (3 - 2 * part);
}

} // namespace grundyscope
