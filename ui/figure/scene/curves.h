#pragma once

#include "ui/figure/paint/layout.h"

class QPainter;

namespace grundyscope {

/// Adds the conjectures that are plain formulas as curves, each with an entry in the legend. A wrong one is left out.
void addCurves(Scene& scene, const FigureSpec& spec, const Colors& colors, const Progress& progress);

void paintCurves(QPainter& painter, std::span<const Curve> curves, const PaneLayout& pane);

} // namespace grundyscope
