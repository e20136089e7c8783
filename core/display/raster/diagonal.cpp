#include "core/display/raster/diagonal.h"

namespace grundyscope {

bool differenceIsDiagonal(const Series& g, double largestInView)
{
    // The band round the diagonal is thinner than an eighth of the plot's height.
    const double tooLarge = static_cast<double>(g.size() - 1) / 8;
    if (largestInView >= tooLarge) return false;

    constexpr Heap mostRuns = 32;
    const Heap stride = std::max(termsPerBlock, g.size() / mostRuns);
    TermBlock block;
    for (Heap end = g.size(); end > 0; end -= stride) {
        const std::span run(block.data(), static_cast<std::size_t>(std::min(end, termsPerBlock)));
        g.read(end - std::ssize(run), run);
        if (std::ranges::max(run) >= tooLarge) return false;
    }
    return true;
}

} // namespace grundyscope
