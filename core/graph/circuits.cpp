#include "core/graph/circuits.h"

#include <algorithm>
#include <limits>

namespace grundyscope {
namespace {

constexpr std::uint32_t unreached = std::numeric_limits<std::uint32_t>::max();

/// A shortest closed walk of odd length through `start`, backwards, by a breadth-first search over pairs
/// (vertex, parity of the walk so far). Requires an odd circuit in the component of `start`.
std::vector<Vertex> shortestOddWalk(const Digraph& graph, const Components& components, Vertex start,
                                    const Progress& progress)
{
    const std::uint32_t source = 2 * start;
    const std::uint32_t target = source + 1;
    std::vector<std::uint32_t> cameFrom(2 * std::size_t{graph.size()}, unreached);
    std::vector<std::uint32_t> queue{source};
    cameFrom[source] = source;
    for (std::size_t next = 0; cameFrom[target] == unreached; ++next) {
        checkSometimes(next, progress);
        const std::uint32_t state = queue.at(next);
        for (const Vertex successor : graph.successors(state / 2)) {
            const std::uint32_t reached = 2 * successor + 1 - state % 2;
            if (components.of[successor] != components.of[start] || cameFrom[reached] != unreached) continue;
            cameFrom[reached] = state;
            queue.push_back(reached);
        }
    }

    std::vector<Vertex> walk{start};
    for (std::uint32_t state = target; state != source; state = cameFrom[state]) walk.push_back(cameFrom[state] / 2);
    return walk;
}

/// A shortest odd walk meets a vertex at most once at each parity, so its first repeat closes an odd circuit.
std::vector<Vertex> firstCircuitOf(const std::vector<Vertex>& backwardWalk, Vertex graphSize)
{
    std::vector<bool> met(graphSize);
    auto repeat = backwardWalk.begin();
    for (; !met[*repeat]; ++repeat) met[*repeat] = true;

    std::vector<Vertex> circuit(std::find(backwardWalk.begin(), repeat, *repeat), repeat);
    std::ranges::reverse(circuit);
    std::ranges::rotate(circuit, std::ranges::min_element(circuit));
    return circuit;
}

} // namespace

Components findComponents(const Digraph& graph, const Progress& progress)
{
    struct Visit {
        Vertex vertex;
        std::uint32_t place; ///< In `waiting`.
        std::uint32_t arcsFollowed;
    };
    std::vector<Visit> path;
    std::vector<Vertex> waiting; // Entered, and in no complete component yet.

    // The lowest place in `waiting` that a vertex reaches. That of a closed vertex is too high to lower any other.
    std::vector<std::uint32_t> lowest(graph.size(), unreached);
    constexpr std::uint32_t closed = unreached - 1;

    const std::vector<bool> nowhere(graph.size());
    Components found{{}, std::vector(graph.size(), unreached), nowhere, nowhere};
    const auto enter = [&](Vertex vertex) {
        lowest[vertex] = static_cast<std::uint32_t>(waiting.size());
        found.side[vertex] = path.size() % 2 == 1;
        waiting.push_back(vertex);
        path.push_back({vertex, lowest[vertex], 0});
    };
    std::uint32_t count = 0;
    const auto closeComponent = [&](Vertex root, std::size_t place) {
        const bool hasCircuit = waiting.size() - place > 1 || graph.hasArc(root, root);
        for (; waiting.size() > place; waiting.pop_back()) {
            const Vertex member = waiting.back();
            lowest[member] = closed;
            found.order.push_back(member);
            found.of[member] = count;
            found.onCircuit[member] = hasCircuit;
        }
        ++count;
    };

    std::size_t steps = 0;
    for (Vertex root = 0; root < graph.size(); ++root) {
        if (lowest[root] == unreached) enter(root);
        while (!path.empty()) {
            checkSometimes(++steps, progress);
            auto& [vertex, place, followed] = path.back();
            const std::span successors = graph.successors(vertex);
            for (; followed < successors.size() && lowest[successors[followed]] != unreached; ++followed)
                lowest[vertex] = std::min(lowest[vertex], lowest[successors[followed]]);
            if (followed < successors.size()) {
                enter(successors[followed]);
            } else {
                if (lowest[vertex] == place) closeComponent(vertex, place);
                path.pop_back();
            }
        }
    }
    return found;
}

std::vector<Vertex> findOddCircuit(const Digraph& graph, const Components& components, const Progress& progress)
{
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex)
        if (graph.hasArc(vertex, vertex)) return {vertex};

    for (const Vertex vertex : components.order) {
        checkSometimes(vertex, progress);
        const auto staysOnSide = [&](Vertex successor) {
            return components.of[successor] == components.of[vertex] &&
                   components.side[successor] == components.side[vertex];
        };
        if (std::ranges::any_of(graph.successors(vertex), staysOnSide))
            return firstCircuitOf(shortestOddWalk(graph, components, vertex, progress), graph.size());
    }
    return {};
}

std::vector<std::uint32_t> findHeights(const Digraph& graph, const Components& components)
{
    std::vector<std::uint32_t> heights(graph.size());
    for (const Vertex vertex : components.order)
        for (const Vertex successor : graph.successors(vertex))
            heights[vertex] = std::max(heights[vertex], heights[successor] + 1);
    return heights;
}

std::vector<Vertex> longestPath(const Digraph& graph, const std::vector<std::uint32_t>& heights, Vertex start)
{
    std::vector<Vertex> path{start};
    while (heights[path.back()] > 0)
        path.push_back(std::ranges::max(graph.successors(path.back()), {}, [&](Vertex next) { return heights[next]; }));
    return path;
}

} // namespace grundyscope
