#pragma once

#include "ui/figure/scene/scene.h"

namespace grundyscope {

/// From the frame round one copy to the frame round the next larger one. A factor close to 1 is taken several
/// times over, or the frames would run together and a zoom would hardly move.
struct FrameStep {
    PlotStretch stretch{};
    int times = 1;

    explicit FrameStep(const FractalScale& scale);
};

/// "repeats at ×2, observed".
QString claimOf(const FractalScale& scale);

/// Frames the copies within the heaps up to `range.last`, and lays the largest, stretched, beneath the dots.
/// Returns the entries for the legend.
std::vector<LegendEntry> markCopies(Plot& plot, const FractalScale& scale, HeapRange range, const Colors& colors,
                                    const Progress& progress);

/// No smaller copy gets a frame, as a part of the heaps up to the last in view.
constexpr double leastFramedPart = 1.0 / 256;

} // namespace grundyscope
