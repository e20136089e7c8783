#include "core/graph/theorems.h"

#include <algorithm>
#include <tuple>

namespace grundyscope {
namespace {

/// Finds kernels of the unlabelled part of a graph, by working back from the vertices with no move left.
class KernelPeeler {
public:
    KernelPeeler(const Digraph& graph, const Progress& progress)
        : graph_(graph),
          reverse_(graph.reversed(progress)),
          values_(graph.size(), unlabelled),
          isOpen_(graph.size()),
          openMoves_(graph.size())
    {}

    /// Labels a kernel of `rest` with `value`. Where nothing is forced, the first open vertex of `rest` joins it.
    void peel(const std::vector<Vertex>& rest, std::uint32_t value)
    {
        for (const Vertex vertex : rest) {
            isOpen_[vertex] = true;
            openMoves_[vertex] = static_cast<std::uint32_t>(std::ranges::count_if(
                graph_.successors(vertex), [&](Vertex next) { return values_[next] == unlabelled; }));
            if (openMoves_[vertex] == 0) joining_.push_back(vertex);
        }
        admitJoining(value);

        for (const Vertex vertex : rest) {
            if (isOpen_[vertex]) joining_.push_back(vertex);
            admitJoining(value);
        }
    }

    const Labelling& values() const { return values_; }

private:
    void admitJoining(std::uint32_t value)
    {
        while (!joining_.empty()) {
            const Vertex vertex = joining_.back();
            joining_.pop_back();
            isOpen_[vertex] = false;
            values_[vertex] = value;
            for (const Vertex predecessor : reverse_.successors(vertex))
                if (isOpen_[predecessor]) shutOut(predecessor);
        }
    }

    void shutOut(Vertex vertex)
    {
        isOpen_[vertex] = false;
        for (const Vertex predecessor : reverse_.successors(vertex))
            if (isOpen_[predecessor] && --openMoves_[predecessor] == 0) joining_.push_back(predecessor);
    }

    const Digraph& graph_;
    Digraph reverse_;
    Labelling values_;
    std::vector<bool> isOpen_;
    std::vector<std::uint32_t> openMoves_;
    std::vector<Vertex> joining_;
};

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
    Labelling values(graph.size(), unlabelled);
    labelInOrder(graph, components.order, noCap, values, progress);
    return values;
}

Labelling labelGreedilyUnlike(const Digraph& graph, const Components& components, const Labelling& other,
                              const Progress& progress)
{
    const auto highestFirst = [&](Vertex vertex) { return -std::int64_t{other[vertex]}; };
    Labelling values(graph.size(), unlabelled);
    labelInOrder(graph, orderWithinComponents(components, highestFirst), noCap, values, progress);
    return values;
}

Labelling labelByKernels(const Digraph& graph, const Components& components, bool side, const Deadline& deadline)
{
    std::vector<Vertex> rest =
        orderWithinComponents(components, [&](Vertex vertex) { return components.side[vertex] != side; });
    KernelPeeler peeler(graph, deadline.progress());
    for (std::uint32_t value = 0; !rest.empty(); ++value) {
        deadline.check();
        peeler.peel(rest, value);
        std::erase_if(rest, [&](Vertex vertex) { return peeler.values()[vertex] != unlabelled; });
    }
    return peeler.values();
}

} // namespace grundyscope
