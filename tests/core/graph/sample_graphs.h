#pragma once

#include "core/graph/drawing.h"
#include "tests/support/brute_graph.h"

namespace grundyscope {

/// With the vertices v0, v1, ...
inline Drawing numberedGraph(Vertex size, std::vector<Arc> arcs)
{
    Drawing drawing{.arcs = std::move(arcs)};
    for (Vertex vertex = 0; vertex < size; ++vertex) drawing.names.push_back("v" + std::to_string(vertex));
    return drawing;
}

inline Drawing drawingOf(const brute::Graph& graph)
{
    std::vector<Arc> arcs;
    for (Vertex from = 0; from < graph.size(); ++from)
        for (Vertex to = 0; to < graph.size(); ++to)
            if (brute::hasArc(graph, from, to)) arcs.push_back({from, to});
    return numberedGraph(static_cast<Vertex>(graph.size()), arcs);
}

inline Drawing pathGraph(Vertex size)
{
    std::vector<Arc> arcs;
    for (Vertex vertex = 1; vertex < size; ++vertex) arcs.push_back({vertex - 1, vertex});
    return numberedGraph(size, arcs);
}

inline Drawing circuitGraph(Vertex size)
{
    Drawing drawing = pathGraph(size);
    drawing.arcs.push_back({size - 1, 0});
    return drawing;
}

/// With no loop.
inline Drawing randomArcs(Vertex size, std::size_t count, std::mt19937& random)
{
    std::set<Arc> arcs;
    while (arcs.size() < count) {
        const Arc arc{static_cast<Vertex>(random() % size), static_cast<Vertex>(random() % size)};
        if (arc.from != arc.to) arcs.insert(arc);
    }
    return numberedGraph(size, {arcs.begin(), arcs.end()});
}

} // namespace grundyscope
