#include "core/graph/labelling_search.h"

#include "core/base/memory.h"

#include <cadical.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace grundyscope {
namespace {

/// CaDiCaL 3 has renamed `reserve`.
void declareVariables(auto& solver, int count)
{
    if constexpr (requires { solver.resize(count); })
        solver.resize(count);
    else
        solver.reserve(count);
}

/// Variable 1 stands for truth, so that settled vertices need no clauses of their own kind.
constexpr int always = 1;
constexpr int never = -1;

/// Stops a solver at a deadline. An exception must not pass through the solver, so it waits here.
class DeadlineWatch final : public CaDiCaL::Terminator {
public:
    explicit DeadlineWatch(const Deadline& deadline) : deadline_(deadline) {}

    bool terminate() override
    {
        try {
            deadline_.check();
        } catch (...) {
            stop_ = std::current_exception();
        }
        return stop_ != nullptr;
    }

    [[noreturn]] void rethrow() const { std::rethrow_exception(stop_); }

private:
    const Deadline& deadline_;
    std::exception_ptr stop_;
};

/// A choice in one component can rule out another upstream, so all circuits go into one problem.
class LabellingSearch {
public:
    LabellingSearch(const Digraph& graph, const Components& components, std::uint32_t cap, const Deadline& deadline)
        : graph_(graph), components_(components), cap_(cap), deadline_(deadline)
    {
        solver_.set("quiet", 1);
        solver_.set("factor", 0); // From CaDiCaL 3 on, this would add variables of its own among ours.
        solver_.set("phase", 0);  // Most values are small, so "exceeds" is best tried as false.

        chooseUnknowns();
        boundValues();
        numberVariables();
        solver_.add(always);
        solver_.add(0);
        for (const Vertex vertex : unknowns_) encode(vertex);
    }

    /// Keeps next() from giving this solution.
    void exclude(const Labelling& solution)
    {
        std::vector<Literal> differs;
        differs.reserve(unknowns_.size());
        for (const Vertex vertex : unknowns_) differs.push_back(-equals(vertex, solution[vertex]));
        require(differs);
    }

    /// A solution that is not excluded, or none if that is proved impossible.
    std::optional<Labelling> next()
    {
        constexpr int satisfiable = 10;
        constexpr int unsatisfiable = 20;

        DeadlineWatch watch(deadline_);
        solver_.connect_terminator(&watch);
        const int outcome = solver_.solve();
        solver_.disconnect_terminator();
        if (outcome == unsatisfiable) return std::nullopt;
        if (outcome != satisfiable) watch.rethrow();

        Labelling values = settled_;
        for (const Vertex vertex : unknowns_) {
            std::uint32_t value = 0;
            while (value < bounds_[vertex] && solver_.val(exceeds(vertex, value)) > 0) ++value;
            values[vertex] = value;
        }
        return labelInOrder(graph_, components_.order, cap_, deadline_.progress(), std::move(values));
    }

private:
    using Literal = int;

    void chooseUnknowns()
    {
        std::vector<bool> reachesCircuit = components_.onCircuit;
        std::vector<Vertex> circuitFree;
        for (const Vertex vertex : components_.order) {
            for (const Vertex successor : graph_.successors(vertex))
                if (reachesCircuit[successor]) reachesCircuit[vertex] = true;
            if (!reachesCircuit[vertex]) circuitFree.push_back(vertex);
        }
        settled_ = labelInOrder(graph_, circuitFree, cap_, deadline_.progress());

        std::vector<bool> followsCircuit = components_.onCircuit;
        for (std::size_t place = graph_.size(); place-- > 0;) {
            const Vertex vertex = components_.order[place];
            if (!followsCircuit[vertex] || !reachesCircuit[vertex]) continue;
            unknowns_.push_back(vertex);
            for (const Vertex successor : graph_.successors(vertex)) followsCircuit[successor] = true;
        }
        std::ranges::reverse(unknowns_);
    }

    /// A value of k needs k successors that can take 0, 1, ..., k − 1. That keeps the hub of a star from costing much.
    void boundValues()
    {
        bounds_ = settled_;
        for (const Vertex vertex : unknowns_)
            bounds_[vertex] = std::min(static_cast<std::uint32_t>(graph_.successors(vertex).size()), cap_);

        constexpr int passes = 2; // Later ones gain little.
        std::vector<std::uint32_t> below;
        for (int pass = 0; pass < passes; ++pass) {
            deadline_.check();
            for (const Vertex vertex : unknowns_) {
                checkSometimes(vertex, deadline_.progress());
                below.clear();
                for (const Vertex successor : graph_.successors(vertex)) below.push_back(bounds_[successor]);
                std::ranges::sort(below);

                std::uint32_t covered = 0;
                for (const std::uint32_t bound : below) covered += bound >= covered ? 1 : 0;
                bounds_[vertex] = std::min(bounds_[vertex], covered);
            }
        }
    }

    /// A vertex with bound b has variables for "exceeds 0..b − 1" and for "equals 1..b − 1".
    void numberVariables()
    {
        std::size_t variables = always;
        std::size_t clauses = 0;
        firstVariables_.resize(graph_.size());
        for (const Vertex vertex : unknowns_) {
            firstVariables_[vertex] = static_cast<Literal>(variables + 1);
            variables += 2 * bounds_[vertex] - 1;
            clauses += 5 * bounds_[vertex];
            for (const Vertex successor : graph_.successors(vertex))
                clauses += settled_[successor] == unlabelled ? std::min(bounds_[vertex], bounds_[successor]) + 1 : 1;
        }

        // Generous sizes, to leave room for what the solver learns. A larger problem would not load in the time
        // allowed.
        constexpr std::size_t alwaysFits = std::size_t{16} << 20;
        constexpr std::size_t mostBytes = std::size_t{4} << 30;
        const std::size_t bytes = 300 * variables + 100 * clauses;
        if (bytes > alwaysFits && bytes > std::min(mostBytes, availableMemory() / 2))
            throw SearchGaveUp(Shortfall::Memory);
        declareVariables(solver_, static_cast<int>(variables));
    }

    Literal exceeds(Vertex vertex, std::int64_t value) const
    {
        if (value < 0) return always;
        return value >= bounds_[vertex] ? never : firstVariables_[vertex] + static_cast<int>(value);
    }

    Literal equals(Vertex vertex, std::int64_t value) const
    {
        const std::int64_t bound = bounds_[vertex];
        if (settled_[vertex] != unlabelled) return value == settled_[vertex] ? always : never;
        if (value == 0) return -exceeds(vertex, 0);
        if (value >= bound) return exceeds(vertex, value - 1);
        return firstVariables_[vertex] + static_cast<int>(bound + value - 1);
    }

    void encode(Vertex vertex)
    {
        std::vector<Literal> reachesValue;
        for (std::int64_t value = 0; value <= bounds_[vertex] && value < cap_; ++value) {
            const Literal atLeast = exceeds(vertex, value - 1);
            const Literal exactly = equals(vertex, value);
            const Literal above = exceeds(vertex, value);
            if (value > 0 && value < bounds_[vertex]) {
                require({-above, atLeast});
                require({-exactly, atLeast});
                require({-exactly, -above});
                require({-atLeast, exactly, above});
            }

            reachesValue = {-above};
            for (const Vertex successor : graph_.successors(vertex)) {
                require({-exactly, -equals(successor, value)});
                reachesValue.push_back(equals(successor, value));
            }
            require(reachesValue);
        }
    }

    void require(std::span<const Literal> anyOf)
    {
        if (++clauses_ % 4096 == 0) deadline_.check();
        if (std::ranges::find(anyOf, always) != anyOf.end()) return;
        for (const Literal literal : anyOf)
            if (literal != never) solver_.add(literal);
        solver_.add(0);
    }

    void require(std::initializer_list<Literal> anyOf) { require(std::span(anyOf.begin(), anyOf.size())); }

    const Digraph& graph_;
    const Components& components_;
    std::uint32_t cap_;
    const Deadline& deadline_;

    Labelling settled_;                 ///< The values of the vertices that reach no circuit.
    std::vector<Vertex> unknowns_;      ///< The vertices on or between circuits. The rest follow from them.
    std::vector<std::uint32_t> bounds_; ///< No value can be higher.
    std::vector<Literal> firstVariables_;
    CaDiCaL::Solver solver_;
    std::size_t clauses_ = 0;
};

} // namespace

bool searchLabellings(const Digraph& graph, const Components& components, std::uint32_t cap, const Deadline& deadline,
                      const std::vector<Labelling>& known, const std::function<bool(const Labelling&)>& take)
{
    LabellingSearch search(graph, components, cap, deadline);
    for (const Labelling& solution : known) search.exclude(solution);
    while (const std::optional<Labelling> found = search.next()) {
        if (!take(*found)) return false;
        search.exclude(*found);
    }
    return true;
}

} // namespace grundyscope
