#pragma once

#include "core/graph/digraph.h"

namespace grundyscope {

/// The strong components of a graph: the largest sets of vertices that can all reach each other.
struct Components {
    /// Every vertex, component by component. No arc leads to a later component.
    std::vector<Vertex> order;

    /// The component of each vertex, numbered along `order`.
    std::vector<std::uint32_t> of;

    /// Two sides. In a component with no odd circuit, every arc changes side.
    std::vector<bool> side;

    std::vector<bool> onCircuit;
};

/// By Tarjan's method, in linear time and with no recursion.
Components findComponents(const Digraph& graph, const Progress& progress = {});

/// The vertices of one circuit of odd length in order, a loop if there is one; empty if there is none. Linear time.
std::vector<Vertex> findOddCircuit(const Digraph& graph, const Components& components, const Progress& progress = {});

/// For each vertex, the number of arcs in the longest path from it. Requires a graph with no circuit.
std::vector<std::uint32_t> findHeights(const Digraph& graph, const Components& components);

/// A longest path from `start`, with both its ends.
std::vector<Vertex> longestPath(const Digraph& graph, const std::vector<std::uint32_t>& heights, Vertex start);

} // namespace grundyscope
