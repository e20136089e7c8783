#pragma once

#include "core/base/progress.h"
#include "core/graph/drawing.h"

#include <span>

namespace grundyscope {

/// The arcs of a graph on the vertices 0..size − 1, arranged for walking.
class Digraph {
public:
    Digraph() = default;

    /// An arc given twice counts once. Requires both ends of each arc to be below `size`.
    Digraph(std::size_t size, std::span<const Arc> arcs, const Progress& progress = {});
    explicit Digraph(const Drawing& drawing, const Progress& progress = {});

    Vertex size() const { return static_cast<Vertex>(starts_.size() - 1); }
    std::size_t arcCount() const { return heads_.size(); }

    /// In ascending order.
    std::span<const Vertex> successors(Vertex vertex) const
    {
        return {heads_.data() + starts_[vertex], heads_.data() + starts_[vertex + 1]};
    }

    bool hasArc(Vertex from, Vertex to) const;

    /// In ascending order.
    std::vector<Arc> arcs() const;
    Digraph reversed(const Progress& progress = {}) const;

    bool operator==(const Digraph&) const = default;

private:
    std::vector<std::uint32_t> starts_{0};
    std::vector<Vertex> heads_;
};

/// For loops whose steps are too short to ask about a stop at each.
inline void checkSometimes(std::size_t step, const Progress& progress)
{
    if (step % 1024 == 0) progress.check();
}

/// Throws InputError, naming the limit and `subject` ("the graph", "the sum"), if either count passes it.
void requireGraphLimits(std::size_t vertices, std::size_t arcs, std::string_view subject);

} // namespace grundyscope
