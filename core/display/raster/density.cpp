#include "core/display/raster/density.h"

#include "core/base/parallel.h"

#include <cmath>

namespace grundyscope {

PixelBins binByDensity(const Dots& dots, HeapRange range, const AxisScale& places, const AxisScale& values,
                       const Progress& progress)
{
    PixelBins bins(static_cast<int>(places.length), static_cast<int>(values.length));
    const auto largest = static_cast<Term>(std::max(0.0, values.numberAt(values.length)));
    std::vector<std::pair<int, int>> bandOf; // By value, its first row and the one after its last.
    for (Term value = 0; value <= largest; ++value) {
        const double middle = values.positionOf(value);
        const double reach = std::clamp(0.35 * (values.positionOf(value + 1.0) - middle), 0.0, values.length / 60);
        bandOf.emplace_back(std::clamp(static_cast<int>(middle - reach), 0, bins.height()),
                            std::clamp(static_cast<int>(middle + reach) + 1, 0, bins.height()));
    }

    range.last = std::min(range.last, dots.values->size() - 1);
    const std::vector<Heap> starts = places.pixelStarts(range);
    std::vector<std::vector<float>> shares(bins.width(), std::vector<float>(bins.height()));
    runInParallel(shares.size(), [&](std::size_t x) {
        const HeapRange column{starts[x], starts[x + 1] - 1};
        std::vector<Heap> counts(largest + 2);
        forEachDotBlock(dots, column, progress, [&](Heap, std::size_t count, const DotBlock& block) {
            for (std::size_t i = 0; i < count; ++i)
                counts[std::min(block.values[i], largest + 1)] += block.ranks[i] != noDot ? 1 : 0;
        });
        for (Term value = 0; value <= largest; ++value)
            for (int row = bandOf[value].first; row < bandOf[value].second && counts[value] > 0; ++row)
                shares[x][row] += static_cast<float>(counts[value]) / static_cast<float>(column.size());
    });

    // The first heaps have few values to share, and would make all others pale.
    float most = 0;
    const std::size_t filled = std::ranges::lower_bound(starts, range.last + 1) - starts.begin();
    for (std::size_t x = filled / 4; x < shares.size(); ++x) most = std::max(most, std::ranges::max(shares[x]));
    for (int x = 0; x < bins.width(); ++x)
        for (int row = 0; row < bins.height(); ++row)
            if (const float share = shares[x][row]; share > 0)
                bins.column(x)[row] =
                    static_cast<Rank>(std::lround((1 - std::sqrt(share / std::max(most, share))) * (densitySteps - 1)));
    return bins;
}

} // namespace grundyscope
