#pragma once

#include "ui/figure/paint/ink.h"

namespace grundyscope {

/// A FigureSpec made ready to paint: all the work that grows with N is done.
struct Figure {
    Scene scene{};
    FigureLayout layout{};
    std::vector<Ink> inks{}; ///< One a pane.
    const Colors* colors = &Colors::light();

    /// The plot that a pane of the layout belongs to, and what the scene says of that pane.
    const Plot& plotOf(std::size_t pane) const { return scene.plots[pane / scene.plots[0].panes.size()]; }
    const Pane& paneOf(std::size_t pane) const { return plotOf(pane).panes[pane % scene.plots[0].panes.size()]; }
};

/// Not for the GUI thread.
Figure drawFigure(Scene scene, const Medium& medium, const Progress& progress);

/// The g plot with no axes or words, on the colours' ground. Not for the GUI thread.
QImage drawThumbnail(const Results& results, const View& view, const Medium& medium, const Progress& progress);

/// Everything but the axes, in the layout's units. Safe on any thread.
/// Ink that was made for another layout needs `clipsInk`, which an SVG cannot do.
void paintFigure(QPainter& painter, const Figure& figure, bool clipsInk);

} // namespace grundyscope
