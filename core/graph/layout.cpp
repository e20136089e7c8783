#include "core/graph/layout.h"

#include "core/graph/cartesian_sum.h"
#include "core/graph/circuits.h"
#include "core/graph/stress_layout.h"

#include <algorithm>
#include <cmath>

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
