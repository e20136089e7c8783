#pragma once

#include "core/graph/circuits.h"
#include "core/graph/deadline.h"
#include "core/graph/labelling.h"

#include <memory>
#include <optional>

namespace CaDiCaL {
class Solver;
}

namespace grundyscope {

/// Finds the Grundy functions or the kernels of any graph, one after another, with a SAT solver.
/// A choice in one component can rule out another upstream, so all circuits go into one problem.
/// Every member may throw Cancelled or SearchGaveUp. The arguments must outlive the search.
class LabellingSearch {
public:
    /// `cap` is noCap or kernelCap.
    LabellingSearch(const Digraph& graph, const Components& components, std::uint32_t cap, const Deadline& deadline);
    ~LabellingSearch();

    /// Keeps next() from giving this solution.
    void exclude(const Labelling& solution);

    /// A solution that is not excluded, or none if that is proved impossible.
    std::optional<Labelling> next();

private:
    using Literal = int;

    void chooseUnknowns();
    void boundValues();
    void numberVariables();
    void encode(Vertex vertex);

    Literal exceeds(Vertex vertex, std::int64_t value) const;
    Literal equals(Vertex vertex, std::int64_t value) const;
    void require(std::span<const Literal> anyOf);
    void require(std::initializer_list<Literal> anyOf) { require(std::span(anyOf.begin(), anyOf.size())); }

    const Digraph& graph_;
    const Components& components_;
    std::uint32_t cap_;
    const Deadline& deadline_;

    Labelling settled_;                 ///< The values of the vertices that reach no circuit.
    std::vector<Vertex> unknowns_;      ///< The vertices on or between circuits. The rest follow from them.
    std::vector<std::uint32_t> bounds_; ///< No value can be higher.
    std::vector<Literal> firstVariables_;
    std::unique_ptr<CaDiCaL::Solver> solver_;
    std::size_t clauses_ = 0;
};

} // namespace grundyscope
