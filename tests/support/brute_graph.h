#pragma once

// Grundy functions and kernels straight from their definitions. Nothing here shares code with the product.

#include <cstdint>
#include <random>
#include <set>
#include <vector>

namespace brute {

/// For each vertex, its successors as a set of bits.
using Graph = std::vector<unsigned>;
using Values = std::vector<std::uint32_t>;

inline bool hasArc(const Graph& graph, unsigned from, unsigned to)
{
    return (graph[from] >> to & 1) != 0;
}

inline Graph randomGraph(unsigned size, double density, std::mt19937& random)
{
    Graph graph(size);
    for (unsigned from = 0; from < size; ++from)
        for (unsigned to = 0; to < size; ++to)
            if (from != to && std::bernoulli_distribution(density)(random)) graph[from] |= 1U << to;
    return graph;
}

inline bool isGrundy(const Graph& graph, const Values& values)
{
    const auto size = static_cast<unsigned>(graph.size());
    for (unsigned from = 0; from < size; ++from) {
        unsigned reached = 0;
        for (unsigned to = 0, successors = graph[from]; successors != 0; ++to, successors >>= 1)
            if ((successors & 1) != 0) reached |= 1U << values[to];
        if (values[from] != static_cast<unsigned>(__builtin_ctz(~reached))) return false;
    }
    return true;
}

/// Tries every labelling in which no value passes the number of successors.
inline std::set<Values> grundyFunctions(const Graph& graph)
{
    std::set<Values> found;
    for (Values values(graph.size());;) {
        if (isGrundy(graph, values)) found.insert(values);
        unsigned vertex = 0;
        while (vertex < graph.size() && values[vertex] == static_cast<unsigned>(__builtin_popcount(graph[vertex])))
            values[vertex++] = 0;
        if (vertex == graph.size()) return found;
        ++values[vertex];
    }
}

/// Each as a set of bits.
inline std::set<unsigned> kernels(const Graph& graph)
{
    std::set<unsigned> found;
    for (unsigned set = 0; set < 1U << graph.size(); ++set) {
        unsigned withNoArcIn = 0;
        for (unsigned vertex = 0; vertex < graph.size(); ++vertex)
            if ((graph[vertex] & set) == 0) withNoArcIn |= 1U << vertex;
        if (withNoArcIn == set) found.insert(set);
    }
    return found;
}

/// Where two steps lead: one in `first`, then one in `second`.
inline Graph compose(const Graph& first, const Graph& second)
{
    Graph both(first.size());
    for (unsigned from = 0; from < first.size(); ++from)
        for (unsigned middle = 0; middle < first.size(); ++middle)
            if (hasArc(first, from, middle)) both[from] |= second[middle];
    return both;
}

/// Whether there is a closed walk of length 1, 1 + step, 1 + 2 step, ...: with step 2, an odd circuit.
inline bool hasCircuit(const Graph& graph, unsigned step = 1)
{
    Graph walks = graph;
    for (unsigned length = 1; length <= graph.size(); ++length, walks = compose(walks, graph))
        for (unsigned vertex = 0; vertex < graph.size(); ++vertex)
            if ((length - 1) % step == 0 && hasArc(walks, vertex, vertex)) return true;
    return false;
}

inline bool isSymmetric(const Graph& graph)
{
    for (unsigned from = 0; from < graph.size(); ++from)
        for (unsigned to = 0; to < from; ++to)
            if (hasArc(graph, from, to) != hasArc(graph, to, from)) return false;
    return true;
}

inline bool isTransitive(const Graph& graph)
{
    const Graph twoSteps = compose(graph, graph);
    for (unsigned from = 0; from < graph.size(); ++from)
        if ((twoSteps[from] & ~graph[from] & ~(1U << from)) != 0) return false;
    return true;
}

} // namespace brute
