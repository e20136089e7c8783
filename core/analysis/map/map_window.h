#pragma once

#include "core/study/study.h"

namespace grundyscope {

/// A stretch of one axis of a map, in cells. Cell i reaches from i to i + 1.
struct CellSpan {
    double from = 0;
    double to = 1;

    double length() const { return to - from; }

    /// Where a place stands in it, from 0 to 1, and back.
    double partAt(double place) const { return (place - from) / length(); }
    double placeAt(double part) const { return from + part * length(); }

    /// The cells that it touches.
    HeapRange cells() const;

    // Both stay within an axis of `size` cells, and show at least two of them if it has two.
    // A factor below 1 zooms in.
    CellSpan zoomed(double factor, double aroundPart, Heap size) const;
    CellSpan moved(double cells, Heap size) const;

    bool operator==(const CellSpan&) const = default;
};

/// The part of a map that is in view.
struct MapWindow {
    CellSpan x{};
    CellSpan y{};

    /// The part of `zoom` that lies within `all`; with no such part, all.
    static MapWindow showing(const std::optional<MapBlock>& zoom, const MapBlock& all);

    MapBlock cells() const { return {x.cells(), y.cells()}; }

    bool operator==(const MapWindow&) const = default;
};

} // namespace grundyscope
