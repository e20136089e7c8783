#pragma once

#include "core/graph/drawing.h"

#include <span>

namespace grundyscope {

/// An arc as it is drawn: a line through `points`, from the rim of one vertex to the rim of the other.
using Route = std::vector<Point>;

struct Routes {
    std::vector<Route> arcs;

    /// For each vertex, a unit vector to the side with most room for its name.
    std::vector<Point> freeSides;
};

/// An arc runs straight if it can, and bends to pass a vertex or its own reverse. O(arcs × vertices).
Routes routeArcs(std::span<const Point> points, std::span<const Arc> arcs);

/// The distance from `point` to the nearest point of the route.
double distanceTo(const Route& route, Point point);

} // namespace grundyscope
