#include "core/graph/constructions.h"

#include <algorithm>
#include <functional>
#include <tuple>

namespace grundyscope {
namespace {

/// The components in their order, each sorted by `key`.
template <class Key> std::vector<Vertex> orderWithinComponents(const Components& components, Key key)
{
    std::vector<Vertex> order = components.order;
    std::ranges::sort(order, {}, [&](Vertex vertex) { return std::tuple(components.of[vertex], key(vertex), vertex); });
    return order;
}

} // namespace

bool isSymmetric(const Digraph& graph, const Progress& progress)
{
    for (Vertex from = 0; from < graph.size(); ++from) {
        checkSometimes(from, progress);
        for (const Vertex to : graph.successors(from))
            if (!graph.hasArc(to, from)) return false;
    }
    return true;
}

std::optional<bool> isTransitive(const Digraph& graph, const Progress& progress)
{
    constexpr std::size_t mostSteps = 300'000'000;
    std::size_t steps = 0;
    std::vector<Vertex> lastReachedFrom(graph.size(), unlabelled);
    for (Vertex from = 0; from < graph.size(); ++from) {
        progress.check();
        if (steps > mostSteps) return std::nullopt;

        lastReachedFrom[from] = from;
        for (const Vertex to : graph.successors(from)) lastReachedFrom[to] = from;
        for (const Vertex middle : graph.successors(from)) {
            steps += graph.successors(middle).size();
            for (const Vertex to : graph.successors(middle))
                if (lastReachedFrom[to] != from) return false;
        }
    }
    return true;
}

Labelling labelGreedily(const Digraph& graph, const Components& components, const Progress& progress)
{
    return labelInOrder(graph, components.order, noCap, progress);
}

Labelling labelGreedilyUnlike(const Digraph& graph, const Components& components, const Labelling& other,
                              const Progress& progress)
{
    const auto highestFirst = [&](Vertex vertex) { return -std::int64_t{other[vertex]}; };
    return labelInOrder(graph, orderWithinComponents(components, highestFirst), noCap, progress);
}

Labelling labelByKernels(const Digraph& graph, const Components& components, bool side, const Deadline& deadline)
{
    const Digraph reverse = graph.reversed(deadline.progress());
    Labelling values(graph.size(), unlabelled);
    std::vector<bool> isOpen(graph.size()); // Neither in the present kernel nor shut out of it.
    std::vector<std::uint32_t> openMoves(graph.size());
    std::vector<Vertex> joining;

    // A kernel is found by working back from the vertices with no move left.
    const auto shutOut = [&](Vertex vertex) {
        isOpen[vertex] = false;
        for (const Vertex predecessor : reverse.successors(vertex))
            if (isOpen[predecessor] && --openMoves[predecessor] == 0) joining.push_back(predecessor);
    };
    const auto admitJoining = [&](std::uint32_t value) {
        while (!joining.empty()) {
            const Vertex vertex = joining.back();
            joining.pop_back();
            isOpen[vertex] = false;
            values[vertex] = value;
            for (const Vertex predecessor : reverse.successors(vertex))
                if (isOpen[predecessor]) shutOut(predecessor);
        }
    };

    const auto isUnlabelled = [&](Vertex vertex) { return values[vertex] == unlabelled; };
    std::vector<Vertex> rest =
        orderWithinComponents(components, [&](Vertex vertex) { return components.side[vertex] != side; });
    for (std::uint32_t value = 0; !rest.empty(); ++value) {
        deadline.check();
        for (const Vertex vertex : rest) {
            isOpen[vertex] = true;
            openMoves[vertex] =
                static_cast<std::uint32_t>(std::ranges::count_if(graph.successors(vertex), isUnlabelled));
            if (openMoves[vertex] == 0) joining.push_back(vertex);
        }
        admitJoining(value);

        // Where nothing is forced, the first open vertex joins.
        for (const Vertex vertex : rest) {
            if (isOpen[vertex]) joining.push_back(vertex);
            admitJoining(value);
        }
        std::erase_if(rest, std::not_fn(isUnlabelled));
    }
    return values;
}

} // namespace grundyscope
