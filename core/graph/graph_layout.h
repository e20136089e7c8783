#pragma once

#include "core/graph/digraph.h"

// Positions are in pixels at natural size, with y growing downwards.

namespace grundyscope {

constexpr double vertexRadius = 16;
constexpr double vertexSpacing = 96;

/// No position is further from the origin in x or y.
constexpr double drawingReach = 100'000;

/// Past these a picture can be neither read nor repainted as the pointer moves.
constexpr std::size_t mostDrawnVertices = 250;
constexpr std::size_t mostDrawnArcs = 1'500;

bool isDrawable(const Drawing& drawing);

/// Whether every vertex has a position within reach.
bool isLaidOut(const Drawing& drawing);

/// Makes a graph from a file ready to draw. Its own positions stay if they keep the vertices apart,
/// enlarged if need be. A graph too large to draw loses them. New ones are a grid for a Cartesian sum, layers for
/// a graph with no circuit, and otherwise distances that follow those in the graph: for one graph always the same.
Drawing arranged(Drawing drawing, const Progress& progress = {});

} // namespace grundyscope
