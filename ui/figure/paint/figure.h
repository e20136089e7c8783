#pragma once

#include "ui/figure/paint/ink.h"

namespace grundyscope {

/// A FigureSpec made ready to paint: all the work that grows with N is done.
struct Figure {
    Scene scene{};
    FigureLayout layout{};
    std::vector<Ink> inks{}; ///< One a pane.
    const Colors* colors = &Colors::light();
};

/// Not for the GUI thread.
Figure drawFigure(Scene scene, QSize size, Medium medium, const Colors& colors, const Progress& progress);

/// Everything but the axes, in the layout's units. Safe on any thread.
/// Ink that was made for another layout needs `clipsInk`, which an SVG cannot do.
void paintFigure(QPainter& painter, const Figure& figure, bool clipsInk);

} // namespace grundyscope
