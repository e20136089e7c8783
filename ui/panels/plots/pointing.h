#pragma once

#include "ui/figure/paint/figure.h"

// What the pointer can be over in the plots: a term, or the handle of a bound.

namespace grundyscope {

/// A term as it stands in a figure.
struct Readout {
    std::size_t pane = 0;
    Dot dot{};
    Heap heap = 0; ///< Not the dot's place, if the figure is peeled.
    bool hasGeneration = false;

    /// "g(10) = 5   n − g = 5   generation 0".
    QString text() const;
};

/// The pane that holds `point`, or is beside it.
std::optional<std::size_t> paneAt(const FigureLayout& layout, QPointF point);

/// The dot near `point`, or else that of the heap under it. Instant at any N.
std::optional<Readout> readoutAt(const Figure& figure, QPointF point);

/// Where min(n) or max(n) of one heap can be taken hold of, in the plot of g.
struct BoundHandle {
    Bound bound = Bound::Max;
    Heap heap = 0;
    Heap take = 0;
    QPointF centre{};

    /// "max(12)".
    QString name() const { return QString(bound == Bound::Min ? "min(%1)" : "max(%1)").arg(textOf(heap)); }
};

/// Whether the figure has the bounds in it.
bool drawsBounds(const Figure& figure, const FigureSpec& spec);

/// The width that each heap has at the right end of the plot, where it is least.
double heapSpacingOf(const Figure& figure);

/// Those of the heaps in view that stand far enough apart to point at. Requires drawsBounds().
std::vector<BoundHandle> boundHandlesOf(const Figure& figure, const Results& results);

} // namespace grundyscope
