#pragma once

#include "core/display/lane/ribbon.h"
#include "ui/figure/paint/layout.h"

#include <QImage>

namespace grundyscope {

/// The takes from min to max as a ribbon, along the n axis of the plots.
struct LanePicture {
    PaneLayout pane{};
    HeapRange range{};
    double topTake = 0;
    std::vector<RibbonColumn> columns{};
    QImage image{};

    /// That of the nearest heap. Requires a column.
    const RibbonColumn& columnAt(double x) const;
    /// Where an edge is, at the nearest heap.
    QPointF edgeAt(Bound bound, double x) const;
};

/// `above` is the lowest pane of the plots, which shows `range`. With no `topTake`, the lane fits the ribbon and
/// leaves room to raise it. Not for the GUI thread.
LanePicture drawLane(const Rule& rule, const PaneLayout& above, HeapRange range, std::optional<double> topTake,
                     const Medium& medium, const Progress& progress);

} // namespace grundyscope
