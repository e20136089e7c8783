#pragma once

#include "core/display/raster/dots.h"
#include "core/sequence/patterns/recurrence.h"

#include <QColor>

class QPainter;

namespace grundyscope {

struct Colors;
struct FigureSpec;
struct PaneLayout;
struct Scene;

/// One step of a recurrence: the value of `source` gives that of `target`.
struct ValueArc {
    Dot source{};
    Dot target{};
    QColor color{}; ///< Of the arrow and its target.
    QColor sourceColor{};
};

/// The first heaps at which the recurrences show well, few enough that every arc can be followed.
HeapRange rangeForArcs(const Recurrences& recurrences, Heap lastHeap);

/// g with each dot in the colour of the recurrence of spec.arcs that gives it, and the arcs that end in view: all of
/// them if they are few, else a sample, as the caption then says. Its plot has no panes yet. Instant at any N.
Scene arcScene(const FigureSpec& spec, const Colors& colors);

/// As arrows with their heaps at both ends. It needs no clipping: an arc from beyond the pane is drawn as a stub.
void paintArcs(QPainter& painter, std::span<const ValueArc> arcs, const PaneLayout& pane, const Colors& colors);

} // namespace grundyscope
