#include "core/graph/circuits.h"

#include <algorithm>
#include <limits>

namespace grundyscope {
namespace {

constexpr std::uint32_t unreached = std::numeric_limits<std::uint32_t>::max();

class ComponentFinder {
public:
    explicit ComponentFinder(const Digraph& graph)
        : graph_(graph),
          found_{{},
                 std::vector(graph.size(), unreached),
                 std::vector<bool>(graph.size()),
                 std::vector<bool>(graph.size())},
          rank_(graph.size(), unreached)
    {}

    Components run(const Progress& progress)
    {
        std::size_t steps = 0;
        for (Vertex root = 0; root < graph_.size(); ++root) {
            if (rank_[root] == unreached) enter(root);
            while (!path_.empty()) {
                checkSometimes(++steps, progress);
                advance();
            }
        }
        return std::move(found_);
    }

private:
    struct Visit {
        Vertex vertex;
        std::uint32_t arcsFollowed;
        std::uint32_t lowestRank; ///< Among the waiting vertices that it reaches.
    };

    /// The rank of a vertex whose component is complete. It is too high to lower any other.
    static constexpr std::uint32_t closed = unreached - 1;

    void enter(Vertex vertex)
    {
        rank_[vertex] = static_cast<std::uint32_t>(waiting_.size());
        found_.side[vertex] = path_.size() % 2 == 1;
        waiting_.push_back(vertex);
        path_.push_back({vertex, 0, rank_[vertex]});
    }

    void advance()
    {
        Visit& visit = path_.back();
        const std::span successors = graph_.successors(visit.vertex);
        while (visit.arcsFollowed < successors.size()) {
            const Vertex next = successors[visit.arcsFollowed++];
            if (rank_[next] == unreached) return enter(next);
            visit.lowestRank = std::min(visit.lowestRank, rank_[next]);
        }

        const Visit done = visit;
        path_.pop_back();
        if (done.lowestRank == rank_[done.vertex])
            closeComponent(done.vertex);
        else
            path_.back().lowestRank = std::min(path_.back().lowestRank, done.lowestRank);
    }

    void closeComponent(Vertex root)
    {
        const std::size_t start = rank_[root];
        const bool hasCircuit = waiting_.size() - start > 1 || graph_.hasArc(root, root);
        for (; waiting_.size() > start; waiting_.pop_back()) {
            const Vertex member = waiting_.back();
            rank_[member] = closed;
            found_.order.push_back(member);
            found_.of[member] = count_;
            found_.onCircuit[member] = hasCircuit;
        }
        ++count_;
    }

    const Digraph& graph_;
    Components found_;
    std::vector<std::uint32_t> rank_; ///< A vertex's place in waiting_.
    std::vector<Vertex> waiting_;
    std::vector<Visit> path_;
    std::uint32_t count_ = 0;
};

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
    return ComponentFinder(graph).run(progress);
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
