#include "ui/panels/graph/graph_scene.h"

#include "core/graph/graph_layout.h"
#include "core/graph/rule_graph.h"
#include "ui/figure/paint/canvas.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace grundyscope {
namespace {

QString captionOfName(const std::string& name)
{
    constexpr qsizetype longest = 16;
    QString text = printable(QString::fromStdString(shortName(name)));
    if (text.size() <= longest) return text;
    return text.left(text[longest - 2].isHighSurrogate() ? longest - 2 : longest - 1) + "…";
}

/// Adds vertices with their values, or with none if `values` is empty.
void addToScene(GraphScene& scene, const Drawing& drawing, const Labelling& values)
{
    const auto offset = static_cast<Vertex>(scene.drawing.names.size());
    for (Vertex vertex = 0; vertex < drawing.names.size(); ++vertex) {
        scene.drawing.names.push_back(drawing.names[vertex]);
        scene.drawing.points.push_back(drawing.points[vertex]);
        scene.values.push_back(values.empty() ? unlabelled : values[vertex]);
        scene.inKernel.push_back(scene.values.back() == 0);
        scene.captions += captionOfName(drawing.names[vertex]);
    }
    for (const Arc& arc : drawing.arcs) scene.drawing.arcs.push_back({offset + arc.from, offset + arc.to});
}

/// Sets the parts of a sum along the left and the top of its grid. Fails if the user has moved it out of a grid.
bool addMargins(GraphScene& scene, const SumVerdict& sum)
{
    const std::vector<Point> grid = scene.drawing.points;
    const std::size_t width = sum.second.names.size();
    Point corner = grid.front();
    for (std::size_t pair = 0; pair < grid.size(); ++pair) {
        if (grid[pair] != Point{grid[pair % width].x, grid[pair - pair % width].y}) return false;
        corner = {std::min(corner.x, grid[pair].x), std::min(corner.y, grid[pair].y)};
    }

    SumParts parts = sum;
    for (std::size_t pair = 0; pair < grid.size(); pair += width)
        parts.first.points.push_back({corner.x - vertexSpacing, grid[pair].y});
    for (std::size_t pair = 0; pair < width; ++pair)
        parts.second.points.push_back({grid[pair].x, corner.y - vertexSpacing});
    addToScene(scene, parts.first, sum.firstValues);
    addToScene(scene, parts.second, sum.secondValues);
    std::fill(scene.inKernel.begin() + scene.ownVertices, scene.inKernel.end(), false); // Only the sum's is shown.
    return true;
}

void captionXors(GraphScene& scene, const SumVerdict& sum, bool keepsNames)
{
    const std::size_t width = sum.secondValues.size();
    for (Vertex pair = 0; pair < scene.ownVertices; ++pair) {
        const QString sign = QString("%1 ⊕ %2").arg(sum.firstValues[pair / width]).arg(sum.secondValues[pair % width]);
        scene.captions[pair] = keepsNames ? scene.captions[pair] + '\n' + sign : sign;
    }
}

/// All captions of a grid stand in one corner, away from where its arcs bend. Those of its margins stand outside.
void alignGridCaptions(GraphScene& scene, std::size_t rows)
{
    Point bulge;
    for (const Route& route : scene.routes.arcs) {
        if (route.size() == 2) continue;
        const Point middle = route[route.size() / 2];
        const bool isLevel = std::abs(route.front().x - route.back().x) > std::abs(route.front().y - route.back().y);
        (isLevel ? bulge.y : bulge.x) += isLevel ? middle.y - route.front().y : middle.x - route.front().x;
    }

    constexpr double diagonal = std::numbers::sqrt2 / 2;
    const Point corner{bulge.x > 1 ? -diagonal : diagonal, bulge.y > 1 ? -diagonal : diagonal};
    for (Vertex vertex = 0; vertex < scene.values.size(); ++vertex) {
        const Point outside = vertex < scene.ownVertices + rows ? Point{-1, 0} : Point{0, -1};
        scene.routes.freeSides[vertex] = vertex < scene.ownVertices ? corner : outside;
    }
}

/// One vertex left of a row stands for all smaller heaps. The row starts at the vertex `first`.
void addHeapsOutOfView(GraphScene& scene, const HeapGame& game, HeapRange heaps, Vertex first)
{
    const auto smaller = static_cast<Vertex>(scene.values.size());
    const std::string name = heaps.first == 1 ? "0" : "0.." + std::to_string(heaps.first - 1);
    addToScene(scene, {{name}, {}, {{-spacingOfHeaps(heaps.last), scene.drawing.points[first].y}}}, {});
    scene.captions.back().clear();

    for (Vertex vertex = 0; vertex < scene.ownVertices; ++vertex)
        if (reachesBelow(game, heaps.first + vertex, heaps.first))
            scene.drawing.arcs.push_back({first + vertex, smaller});
}

/// The arcs of the upper row arch over it and those of the lower row hang under it, which leaves room for the
/// captions, and for the passes between them.
Routes routeTwoRows(const Drawing& drawing)
{
    Routes routes;
    std::vector<Point> level = drawing.points;
    for (Point& point : level) {
        routes.freeSides.push_back({0, point.y == 0 ? 1.0 : -1.0});
        point.y = 0;
    }
    routes.arcs = routeArcs(level, drawing.arcs).arcs;
    for (std::size_t index = 0; index < drawing.arcs.size(); ++index) {
        const Point from = drawing.points[drawing.arcs[index].from];
        const Point to = drawing.points[drawing.arcs[index].to];
        constexpr double pastCaption = vertexRadius + 21;
        if (from.y != to.y)
            routes.arcs[index] = {{from.x, from.y + pastCaption}, {to.x, to.y - pastCaption}};
        else if (from.y != 0)
            for (Point& point : routes.arcs[index]) point.y = from.y - point.y;
    }
    return routes;
}

/// Stretches the arches over a row, with their ends in place, until the highest is `height` high.
void raiseArches(std::vector<Route>& routes, double height)
{
    constexpr double mostStretch = 4; // Beyond it they are spikes, which are hard to follow.
    double highest = 1;
    for (const Route& route : routes)
        for (const Point& point : route) highest = std::max(highest, std::abs(point.y - route.front().y));
    const double stretch = std::clamp(height / highest, 1.0, mostStretch);
    for (Route& route : routes) {
        const double foot = route.front().y;
        for (Point& point : route) point.y = foot + (point.y - foot) * stretch;
    }
}

} // namespace

GraphScene sceneOfDrawing(const Drawing& drawing, const GraphVerdict* verdict, std::size_t function,
                          std::optional<Vertex> selected)
{
    GraphScene scene;
    scene.ownVertices = static_cast<Vertex>(drawing.names.size());
    addToScene(scene, drawing, verdict ? verdict->analysis.values(function) : Labelling());
    if (verdict) {
        for (Vertex vertex = 0; vertex < scene.ownVertices; ++vertex)
            scene.inKernel[vertex] = verdict->analysis.isInKernel(vertex, function);
        scene.witnessIsCircuit = !verdict->analysis.acyclic;

        // On a sum, a longest path would only distract from the xor, unless the user asks for it.
        if (!verdict->sum || selected || scene.witnessIsCircuit)
            scene.witness = findWitness(verdict->analysis, drawing, selected);
        const bool hasMargins = verdict->sum && addMargins(scene, *verdict->sum);
        if (function == 0 && verdict->startsWithXor()) captionXors(scene, *verdict->sum, !hasMargins);
    }
    scene.routes = routeArcs(scene.drawing.points, scene.drawing.arcs);
    if (scene.values.size() > scene.ownVertices) alignGridCaptions(scene, verdict->sum->first.names.size());
    return scene;
}

GraphScene sceneOfRule(const Results& results, HeapRange heaps, std::optional<Vertex> selected, double tallness)
{
    Drawing drawing = ruleGraph(*results.game(), heaps);
    const double spacing = spacingOfHeaps(heaps.last);
    for (Point& point : drawing.points) point.x *= spacing / heapSpacing;
    const bool hasPass = results.game()->offers().variant == Variant::Pass;
    Labelling values(drawing.names.size(), unlabelled);
    results.g()->read(heaps.first, std::span(values).first(heaps.size()));
    if (results.withoutPass()) results.withoutPass()->read(heaps.first, std::span(values).last(heaps.size()));
    if (results.movesLeaveLine()) values = analyzeGraph(Digraph(drawing)).functions.at(0);

    GraphScene scene;
    scene.ownVertices = static_cast<Vertex>(heaps.size());
    addToScene(scene, drawing, values);
    for (Vertex vertex = 0; vertex < values.size(); ++vertex)
        if (values[vertex] > largestCircledValue && values[vertex] != unlabelled)
            scene.captions[vertex] += QString("\ng = %1").arg(values[vertex]);

    if (heaps.first == 0) scene.witness = findWitness(analyzeGraph(Digraph(drawing)), drawing, selected);
    for (Vertex first = 0; heaps.first > 0 && first < values.size(); first += scene.ownVertices)
        addHeapsOutOfView(scene, *results.game(), heaps, first);
    scene.routes = hasPass ? routeTwoRows(scene.drawing) : routeArcs(scene.drawing.points, scene.drawing.arcs);
    if (results.movesLeaveLine() || hasPass) return scene;

    constexpr double rowAndCaptions = 120;
    scene.routes.freeSides.assign(scene.routes.freeSides.size(), {0, 1});
    raiseArches(scene.routes.arcs, tallness * spacing * static_cast<double>(scene.values.size()) - rowAndCaptions);
    return scene;
}

double spacingOfHeaps(Heap largest)
{
    constexpr double letterWidth = 8.2;
    const auto letters = static_cast<double>(std::to_string(largest).size());
    return largest > largestCircledValue ? letterWidth * (letters + 4) + 6 : heapSpacing;
}

} // namespace grundyscope
