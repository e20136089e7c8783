#pragma once

#include "ui/panels/plots/pointing.h"

namespace grundyscope {

/// What lies over the plots on the screen only.
struct Overlay {
    struct Selection {
        Dot dot;
        Heap heap = 0;
        HeapRange options;          ///< Shaded, if one move reaches a whole stretch of heaps.
        std::vector<Dot> reached{}; ///< Else those that it reaches, each marked.
        std::vector<HeapRange> reachedValues{};
    };

    std::optional<Selection> selection{};
    std::optional<Readout> readout{};
    std::optional<QRectF> band{}; ///< A rubber band. With no height it takes in every pane.
    QString staleNote{};
};

void paintOverlay(QPainter& painter, const Overlay& overlay, const Figure& figure, const Colors& colors);

} // namespace grundyscope
