#pragma once

#include "ui/figure/paint/layout.h"
#include "ui/figure/paint/marks.h"

namespace grundyscope {

/// The dots of one pane, ready to paint: an image, or else vectors.
struct Ink {
    QImage image{};
    AxisScale heaps{};   ///< Of the image, in its pixels.
    AxisScale heights{}; ///< Likewise.
    std::vector<MarkSet> vectors{};
    std::vector<LineSet> lines{}; ///< Beneath the vectors.
};

struct Medium {
    double pixelRatio = 1; ///< Pixels a unit.
    bool takesVectors = false;
};

/// Draws every dot in view, never a sample: one by one up to mostSingleDots, and as pixel bins beyond.
/// `panes` are those of `plot`; they differ only in top and height.
std::vector<Ink> inkPlot(const Plot& plot, HeapRange range, std::span<const PaneLayout> panes, Medium medium,
                         const Progress& progress);

/// Paints an image where its coordinates lie in `pane`, so ink made for another range or size is moved there.
void paintInk(QPainter& painter, const Ink& ink, const PaneLayout& pane);

} // namespace grundyscope
