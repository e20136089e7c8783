#include "core/graph/graph_layout.h"

#include "core/graph/cartesian_sum.h"
#include "core/graph/circuits.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <random>

namespace grundyscope {
namespace {

/// Rows and columns in the order of the parts' own vertices.
std::vector<Point> gridLayout(std::size_t rows, std::size_t columns)
{
    std::vector<Point> points;
    for (std::size_t row = 0; row < rows; ++row)
        for (std::size_t column = 0; column < columns; ++column)
            points.push_back({vertexSpacing * column, vertexSpacing * row});
    return points;
}

/// Columns by the longest path to an end, so that all arcs point right. Sweeps to and fro sort each column
/// by where its neighbours stand, which undoes most crossings.
std::vector<Point> layeredLayout(const Digraph& graph, const std::vector<std::uint32_t>& heights)
{
    std::vector<std::vector<Vertex>> layers(std::ranges::max(heights) + 1);
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex) layers[heights[vertex]].push_back(vertex);

    const Digraph reverse = graph.reversed();
    std::vector<Point> points(graph.size());
    std::vector<double> pull(graph.size());
    constexpr int sweeps = 9;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::vector<Vertex>& layer : layers) {
            for (const Vertex vertex : layer) {
                const std::span neighbours = (sweep % 2 == 0 ? graph : reverse).successors(vertex);
                pull[vertex] = neighbours.empty() ? points[vertex].y : 0;
                for (const Vertex neighbour : neighbours) pull[vertex] += points[neighbour].y / neighbours.size();
            }
            std::ranges::sort(layer, {}, [&](Vertex vertex) { return std::pair(pull[vertex], vertex); });
            for (std::size_t place = 0; place < layer.size(); ++place)
                points[layer[place]] = {-vertexSpacing * heights[layer[place]],
                                        0.8 * vertexSpacing * (place - (layer.size() - 1) / 2.0)};
        }
        std::ranges::reverse(layers);
    }
    return points;
}

/// Many layers, or crowded ones, make a strip too thin to read.
bool suitsLayers(const std::vector<std::uint32_t>& heights)
{
    constexpr std::uint32_t most = 14;
    return std::ranges::all_of(
        heights, [&](std::uint32_t height) { return height < most && std::ranges::count(heights, height) <= most; });
}

/// In lengths of an arc.
using Spot = std::complex<double>;

struct Spring {
    Vertex one;
    Vertex other;
    double length;
};

/// One for each pair of vertices, as long as the shortest way between them.
std::vector<Spring> springsOf(const Digraph& graph)
{
    std::vector<Arc> bothWays = graph.arcs();
    for (const Arc& arc : graph.arcs()) bothWays.push_back({arc.to, arc.from});
    const Digraph undirected(graph.size(), bothWays);

    std::vector<Spring> springs;
    double longest = 1;
    for (Vertex start = 0; start < graph.size(); ++start) {
        std::vector<double> distances(graph.size());
        std::vector<Vertex> queue{start};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const Vertex neighbour : undirected.successors(queue[next])) {
                if (neighbour == start || distances[neighbour] > 0) continue;
                distances[neighbour] = distances[queue[next]] + 1;
                queue.push_back(neighbour);
            }
        }
        longest = std::max(longest, distances[queue.back()]);
        for (Vertex other = 0; other < start; ++other) springs.push_back({start, other, distances[other]});
    }

    // Separate pieces keep their distance, and a long chain curls up rather than leave the page.
    const double room = 2 * std::sqrt(graph.size()) + 2;
    for (Spring& spring : springs) spring.length = std::min(spring.length > 0 ? spring.length : longest + 1, room);
    return springs;
}

/// Moves both ends by `share` of what would bring them `length` apart.
void relax(Spot& one, Spot& other, double length, double share)
{
    const Spot apart = one - other;
    const double distance = std::max(std::sqrt(std::norm(apart)), 1e-9);
    const Spot step = apart * (share * (distance - length) / (2 * distance));
    one -= step;
    other += step;
}

/// Relaxes the springs one by one in random order, ever more gently and the long ones least.
std::vector<Spot> settleSprings(Vertex size, std::vector<Spring>& springs, std::mt19937& random,
                                const Progress& progress)
{
    std::vector<Spot> spots;
    spots.reserve(size);
    for (Vertex vertex = 0; vertex < size; ++vertex)
        spots.push_back(std::polar(1.0, 2 * std::numbers::pi * vertex / size));

    constexpr int rounds = 60;
    constexpr double lastForce = 0.01;
    const double firstForce = 4.0 * size;
    for (int round = 0; round < rounds; ++round) {
        progress.check();
        const double force = firstForce * std::pow(lastForce / firstForce, round / (rounds - 1.0));
        std::ranges::shuffle(springs, random);
        for (const auto& [one, other, length] : springs)
            relax(spots[one], spots[other], length, std::min(force / (length * length), 1.0));
    }
    return spots;
}

double stressOf(const std::vector<Spot>& spots, const std::vector<Spring>& springs)
{
    double stress = 0;
    for (const auto& [one, other, length] : springs)
        stress += std::pow(std::abs(spots[one] - spots[other]) / length - 1, 2);
    return stress;
}

void pushApart(std::vector<Spot>& spots, const std::vector<Spring>& springs, const Progress& progress)
{
    constexpr double least = 0.6;
    constexpr int rounds = 100;
    for (int round = 0; round < rounds; ++round) {
        progress.check();
        for (const Spring& spring : springs)
            if (std::norm(spots[spring.one] - spots[spring.other]) < least * least)
                relax(spots[spring.one], spots[spring.other], least, 1);
    }
}

/// Centres the spots, and turns them so that their long axis lies flat.
void layFlat(std::vector<Spot>& spots)
{
    Spot centre;
    for (const Spot spot : spots) centre += spot / static_cast<double>(spots.size());
    Spot doubledAxis;
    for (const Spot spot : spots) doubledAxis += (spot - centre) * (spot - centre);

    const Spot turn = std::polar(1.0, -std::arg(doubledAxis) / 2);
    for (Spot& spot : spots) spot = (spot - centre) * turn;
}

/// Positions whose distances follow those in the graph, whichever way its arcs point, with no two vertices touching.
/// Time and memory grow with the square of the vertices. Requires at least one.
std::vector<Point> stressLayout(const Digraph& graph, const Progress& progress)
{
    std::vector<Spring> springs = springsOf(graph);
    std::mt19937 random(1);

    // A small graph can settle folded over, and further tries cost it little.
    const int tries = graph.size() <= 50 ? 8 : 1;
    std::vector<Spot> best;
    for (int attempt = 0; attempt < tries; ++attempt) {
        std::vector<Spot> spots = settleSprings(graph.size(), springs, random, progress);
        if (best.empty() || stressOf(spots, springs) < stressOf(best, springs)) best = std::move(spots);
    }
    pushApart(best, springs, progress);
    layFlat(best);

    std::vector<Point> points;
    points.reserve(best.size());
    for (const Spot spot : best)
        points.push_back({std::round(spot.real() * vertexSpacing), std::round(spot.imag() * vertexSpacing)});
    return points;
}

std::vector<Point> layOut(const Drawing& drawing, const Progress& progress)
{
    if (drawing.names.empty()) return {};
    if (const auto parts = partsOfSum(drawing, progress))
        return gridLayout(parts->first.names.size(), parts->second.names.size());

    const Digraph graph(drawing);
    const Components components = findComponents(graph);
    if (std::ranges::count(components.onCircuit, true) == 0) {
        const std::vector<std::uint32_t> heights = findHeights(graph, components);
        if (suitsLayers(heights)) return layeredLayout(graph, heights);
    }
    return stressLayout(graph, progress);
}

double leastDistance(const std::vector<Point>& points)
{
    double least = drawingReach;
    for (std::size_t one = 0; one < points.size(); ++one)
        for (std::size_t other = 0; other < one; ++other)
            least = std::min(least, std::hypot(points[one].x - points[other].x, points[one].y - points[other].y));
    return least;
}

} // namespace

bool isDrawable(const Drawing& drawing)
{
    return drawing.names.size() <= mostDrawnVertices && drawing.arcs.size() <= mostDrawnArcs;
}

bool isLaidOut(const Drawing& drawing)
{
    return drawing.points.size() == drawing.names.size() && std::ranges::all_of(drawing.points, [](Point point) {
               return std::abs(point.x) <= drawingReach && std::abs(point.y) <= drawingReach;
           });
}

Drawing arranged(Drawing drawing, const Progress& progress)
{
    if (!isDrawable(drawing)) {
        drawing.points = {};
        return drawing;
    }

    // Some programs count in inches. Coinciding vertices get positions out of reach here, and so a new layout.
    if (const double least = leastDistance(drawing.points); least < vertexRadius) {
        const double factor = least > 0 ? vertexSpacing / least : INFINITY;
        for (Point& point : drawing.points) point = {point.x * factor, point.y * factor};
    }
    if (!isLaidOut(drawing)) drawing.points = layOut(drawing, progress);
    return drawing;
}

} // namespace grundyscope
