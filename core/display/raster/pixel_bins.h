#pragma once

#include "core/display/raster/dots.h"

namespace grundyscope {

/// For each pixel, the lowest rank of the dots in it, or noDot. Row 0 is at the bottom.
class PixelBins {
public:
    PixelBins(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }
    Rank* column(int x) { return cells_.data() + static_cast<std::size_t>(x) * height_; }
    const Rank* column(int x) const { return cells_.data() + static_cast<std::size_t>(x) * height_; }

    /// Each pixel grown to a disc that is `diameter` pixels wide. O(diameter) a pixel.
    PixelBins grown(int diameter, const Progress& progress) const;

    /// Clears the pixels that hold a dot in `other`, which has the same size.
    void erase(const PixelBins& other);

    bool operator==(const PixelBins&) const = default;

private:
    int width_;
    int height_;
    std::vector<Rank> cells_;
};

struct HeightScale {
    Quantity quantity = Quantity::Value;
    AxisScale scale;
};

/// Bins every dot that stands in `range`, once for each of `heights`. A dot falls in the pixel that its
/// positions round down to. Requires whole lengths. O(the range's size), on all cores.
std::vector<PixelBins> binDots(const Dots& dots, HeapRange range, const AxisScale& places,
                               std::span<const HeightScale> heights, const Progress& progress);

/// Rank 0 is the most crowded pixel, and this many less 1 the least.
constexpr int densitySteps = 16;

/// Bins dots with few values by how crowded each pixel is: the share of its column's heaps that fall into it, against
/// the largest such share. Each value becomes a band, so that its shade can be seen. O(the range's size), on all cores.
/// Requires dots that stand at their heaps, and whole lengths.
PixelBins binByDensity(const Dots& dots, HeapRange range, const AxisScale& places, const AxisScale& values,
                       const Progress& progress);

} // namespace grundyscope
