#include "core/graph/arc_routes.h"

#include "core/graph/graph_layout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>
#include <tuple>
#include <utility>

namespace grundyscope {
namespace {

using Vector = std::complex<double>;

Vector vectorOf(Point point)
{
    return {point.x, point.y};
}

Point pointOf(Vector vector)
{
    return {vector.real(), vector.imag()};
}

/// A piece of a circle between two vertices. It leaves at the angle `bend` to the straight line, which may be 0.
struct Bow {
    Vector from;
    Vector to;
    double bend = 0;
    double chord = std::max(std::abs(to - from), 1e-6);
    Vector heading = std::polar(1.0, std::arg(to - from));
    double curvature = 2 * std::sin(bend) / chord;
    double rise = std::cos(bend);

    /// Whether it passes too near a vertex that stands between its ends.
    bool grazes(Point vertex) const
    {
        constexpr double clearance = vertexRadius + 7;
        const double right = vertex.x - from.real();
        const double down = vertex.y - from.imag();
        const double along = right * heading.real() + down * heading.imag();
        if (along < 1 || along > chord - 1) return false;

        // Close to the circle, this is the distance from it.
        const double aside = down * heading.real() - right * heading.imag();
        const double gap = curvature / 2 * (along * (along - chord) + aside * aside) + rise * aside;
        return std::abs(gap) < clearance && aside * bend > -clearance;
    }

    Route route() const
    {
        const double length = bend == 0 ? chord : 2 * bend / curvature;
        const double rim = std::min(vertexRadius + 1, length / 2.5);
        const int steps = bend == 0 ? 1 : static_cast<int>(std::clamp(length / 8, 8.0, 48.0));
        Route points;
        for (int step = 0; step <= steps; ++step) {
            const double gone = rim + (length - 2 * rim) * step / steps;
            const double turned = gone * curvature / 2;
            const double direct = bend == 0 ? gone : 2 * std::sin(turned) / curvature;
            points.push_back(pointOf(from + heading * std::polar(direct, bend - turned)));
        }
        return points;
    }
};

Route routeBetween(std::span<const Point> points, Arc arc, bool hasReverse, bool isRow)
{
    // Along a row, arcs of one shape nest without crossing. An arc and its reverse bend alike, so to opposite sides.
    static constexpr std::array inRow{0.0, 1.45};
    static constexpr std::array inRowPaired{0.3, 1.45};
    static constexpr std::array alone{0.0, 0.3, -0.3, 0.6, -0.6, 0.85, -0.85};
    static constexpr std::array paired{0.3, 0.6, 0.85};
    std::span<const double> bends = hasReverse ? std::span<const double>(paired) : alone;
    if (isRow) bends = hasReverse ? inRowPaired : inRow;

    const auto bow = [&](double bend) { return Bow{vectorOf(points[arc.from]), vectorOf(points[arc.to]), bend}; };
    for (const double bend : bends) {
        const Bow tried = bow(bend);
        if (std::ranges::none_of(points, [&](Point vertex) { return tried.grazes(vertex); })) return tried.route();
    }
    return bow(isRow ? bends.back() : bends.front()).route();
}

Route loopAt(Point vertex, Vector side)
{
    constexpr int steps = 24;
    constexpr double sweep = 4.5;
    const Vector centre = vectorOf(vertex) + side * (1.5 * vertexRadius);
    Route points;
    for (int step = 0; step <= steps; ++step)
        points.push_back(pointOf(centre + side * std::polar(0.8 * vertexRadius, sweep * step / steps - sweep / 2)));
    return points;
}

/// Of eight sides, the first that is well clear of the directions `taken`, or else the clearest.
Vector freeSide(const std::vector<Vector>& taken)
{
    constexpr double clearEnough = 0.45; // The cosine of the angle to the nearest arc.
    Vector best;
    double leastCrowding = 2;
    for (const int eighths : {2, 6, 0, 4, 1, 3, 7, 5}) {
        const Vector side = std::polar(1.0, eighths * std::numbers::pi / 4);
        double crowding = clearEnough;
        for (const Vector other : taken) crowding = std::max(crowding, (other * std::conj(side)).real());
        if (crowding < leastCrowding - 1e-6) std::tie(best, leastCrowding) = std::pair(side, crowding);
    }
    return best;
}

} // namespace

Routes routeArcs(std::span<const Point> points, std::span<const Arc> arcs)
{
    const Digraph graph(points.size(), arcs);
    const bool isRow = std::ranges::all_of(points, [&](Point point) { return point.y == points.front().y; });

    Routes routes{std::vector<Route>(arcs.size()), {}};
    std::vector<std::vector<Vector>> taken(points.size());
    const auto take = [&](Vertex vertex, Point towards) {
        taken[vertex].push_back(std::polar(1.0, std::arg(vectorOf(towards) - vectorOf(points[vertex]))));
    };
    for (std::size_t index = 0; index < arcs.size(); ++index) {
        const Arc arc = arcs[index];
        if (arc.from == arc.to) continue;
        routes.arcs[index] = routeBetween(points, arc, graph.hasArc(arc.to, arc.from), isRow);
        take(arc.from, routes.arcs[index].front());
        take(arc.to, routes.arcs[index].back());
    }
    for (std::size_t index = 0; index < arcs.size(); ++index) {
        const Vertex vertex = arcs[index].from;
        if (vertex != arcs[index].to) continue;
        taken[vertex].push_back(freeSide(taken[vertex]));
        routes.arcs[index] = loopAt(points[vertex], taken[vertex].back());
    }

    for (const std::vector<Vector>& directions : taken) routes.freeSides.push_back(pointOf(freeSide(directions)));
    return routes;
}

double distanceTo(const Route& route, Point point)
{
    double leastSquare = INFINITY;
    for (std::size_t end = 1; end < route.size(); ++end) {
        const Vector piece = vectorOf(route[end]) - vectorOf(route[end - 1]);
        const Vector offset = vectorOf(point) - vectorOf(route[end - 1]);
        const double share = (offset * std::conj(piece)).real() / std::max(std::norm(piece), 1e-9);
        leastSquare = std::min(leastSquare, std::norm(offset - piece * std::clamp(share, 0.0, 1.0)));
    }
    return std::sqrt(leastSquare);
}

} // namespace grundyscope
