#include "core/graph/labelling.h"

#include <algorithm>

namespace grundyscope {

Labelling labelInOrder(const Digraph& graph, std::span<const Vertex> order, std::uint32_t cap, const Progress& progress,
                       Labelling values)
{
    values.resize(graph.size(), unlabelled);
    std::vector<Vertex> lastSeenFrom(graph.size() + 1, unlabelled);
    for (const Vertex vertex : order) {
        checkSometimes(vertex, progress);
        if (values[vertex] != unlabelled) continue;
        for (const Vertex successor : graph.successors(vertex))
            if (values[successor] != unlabelled) lastSeenFrom[values[successor]] = vertex;

        std::uint32_t mex = 0;
        while (lastSeenFrom[mex] == vertex) ++mex;
        values[vertex] = std::min(mex, cap);
    }
    return values;
}

bool isGrundyFunction(const Digraph& graph, const Labelling& values, const Progress& progress)
{
    if (values.size() != graph.size()) return false;

    std::vector<char> reached;
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
        checkSometimes(vertex, progress);
        const std::uint32_t value = values[vertex];
        if (value > graph.successors(vertex).size()) return false;

        reached.assign(value, 0);
        for (const Vertex successor : graph.successors(vertex)) {
            if (values[successor] == value) return false;
            if (values[successor] < value) reached[values[successor]] = 1;
        }
        if (std::ranges::count(reached, 0) > 0) return false;
    }
    return true;
}

bool isKernel(const Digraph& graph, std::span<const Vertex> vertices)
{
    std::vector<bool> inside(graph.size());
    for (const Vertex vertex : vertices) inside[vertex] = true;

    for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
        const bool leadsIn = std::ranges::any_of(graph.successors(vertex), [&](Vertex next) { return inside[next]; });
        if (leadsIn == inside[vertex]) return false;
    }
    return true;
}

std::vector<Vertex> zerosOf(const Labelling& values)
{
    std::vector<Vertex> zeros;
    for (Vertex vertex = 0; vertex < values.size(); ++vertex)
        if (values[vertex] == 0) zeros.push_back(vertex);
    return zeros;
}

} // namespace grundyscope
