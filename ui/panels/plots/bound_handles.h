#pragma once

#include "ui/figure/paint/figure.h"

namespace grundyscope {

class Document;

/// Where min(n) or max(n) of one heap can be taken hold of, in the plot of g.
struct BoundHandle {
    Bound bound = Bound::Max;
    Heap heap = 0;
    Heap take = 0;
    QPointF centre{};

    /// "max(12)".
    QString name() const;
};

/// Whether the figure has the bounds in it.
bool drawsBounds(const Figure& figure, const FigureSpec& spec);

/// The width that each heap has at the right end of the plot, where it is least.
double heapSpacingOf(const Figure& figure);

/// Those of the heaps in view that stand far enough apart to point at. Requires drawsBounds().
std::vector<BoundHandle> boundHandlesOf(const Figure& figure, const Results& results);

/// Edits the bound so that its handle comes to `y`. The moves of one drag are one undo step.
void dragBound(Document& document, const BoundHandle& handle, const PaneLayout& pane, double y);

} // namespace grundyscope
