#pragma once

#include "core/base/heap.h"

#include <algorithm>
#include <cmath>

// Build lays the dots down one by one. Its place is a number of heaps: at 10.5, the dot of heap 10 is half way down.
namespace grundyscope {

/// Build goes no further, and then shows the rest at once: a screen shows no more detail, and each frame reads all.
constexpr Heap builtLastHeap = 1'000'000;

/// So many heaps come slowly enough to be followed.
constexpr double slowlyBuiltHeaps = 7;

/// Where Build stands `seconds` after it stood at `place`.
inline double buildPlaceAfter(double place, double seconds)
{
    constexpr double leastHeapsASecond = 0.8, heapsToQuicken = 6, mostGrowthASecond = 0.8;
    const double quickened = std::exp(std::clamp((place - slowlyBuiltHeaps) / heapsToQuicken, 0.0, 30.0));
    return place + seconds * std::min(leastHeapsASecond * quickened, std::max(place, 1.0) * mostGrowthASecond);
}

/// The last heap in view at that place, with room ahead for the dots to come. It grows smoothly, so it is not whole.
inline double buildViewEnd(double place, Heap lastHeap)
{
    constexpr double leastHeaps = 12;
    return std::min(std::hypot(leastHeaps, 1.15 * place), static_cast<double>(lastHeap));
}

} // namespace grundyscope
