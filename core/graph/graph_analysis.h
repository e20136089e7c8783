#pragma once

#include "core/base/limits.h"
#include "core/graph/deadline.h"
#include "core/graph/labelling.h"

#include <optional>

namespace grundyscope {

enum class GrundyCount { None, Unique, Several, Unknown };

struct SearchLimits {
    std::size_t functions = 2; ///< How many Grundy functions to look for. Two tell one from several.
    std::chrono::milliseconds time = std::chrono::seconds(limits::graphSearchSeconds);
};

/// What is proved about a graph. Each function and kernel has been checked against the definition.
struct GraphAnalysis {
    Digraph graph;

    bool acyclic = false;
    std::vector<std::uint32_t> heights; ///< With no circuit: the length of the longest path from each vertex.

    // These three are worked out only for a graph with circuits.
    std::vector<Vertex> oddCircuit; ///< A loop if there is one; empty if every circuit is even.
    bool symmetric = false;
    std::optional<bool> transitive; ///< None if it was too costly to tell.

    std::vector<Labelling> functions; ///< All different, and in the same order on every run.
    bool foundAll = false;            ///< Whether it is proved that there are no others.

    std::optional<std::vector<Vertex>> kernel; ///< The zeros of the first function, if there is one.
    bool kernelDecided = false;                ///< If so, no kernel above means that there is none.

    Shortfall shortfall = Shortfall::None;

    /// Unknown also where one function is found, but a second is neither found nor ruled out.
    GrundyCount count() const;
    bool hasLoop() const { return oddCircuit.size() == 1; }

    /// Empty if there is no such function.
    const Labelling& values(std::size_t function = 0) const;

    /// The zeros of that function or, with no function, any kernel that was found.
    std::vector<Vertex> kernelOf(std::size_t function = 0) const;
    bool isInKernel(Vertex vertex, std::size_t function) const;
};

/// Linear time with no circuit. Otherwise it tries `guesses`, then the constructions of the theorems, then a search.
GraphAnalysis analyzeGraph(Digraph graph, const SearchLimits& limits = {}, const Progress& progress = {},
                           std::vector<Labelling> guesses = {});

} // namespace grundyscope
