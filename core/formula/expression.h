#pragma once

#include "core/base/heap.h"
#include "core/base/input_error.h"
#include "core/formula/operations.h"

#include <array>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace grundyscope::formulas {

/// Characters of the formula's text, counted from 0; `end` is the first one past them.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// What a statement can ask about a game, as in g(2n+1) or zeros(n).
inline constexpr auto tableNames =
    std::to_array<std::string_view>({"g", "generation", "zeros", "first", "min", "max", "normal", "misere", "pass",
                                     "unedited", "pin1", "pin2", "pin3", "pin4", "pin5", "pin6", "a"});

/// A name that is read as a parameter, with a letter that no user's parameter can have.
struct NamedLetter {
    std::string_view name;
    char letter;
};

/// What a statement can ask about the period of g.
inline constexpr std::array periodNames{NamedLetter{"period", 'P'}, NamedLetter{"start", 'S'},
                                        NamedLetter{"saltus", 'J'}};

/// Whole numbers that a formula can look up by their index. Safe to read from many threads.
struct LookupTable {
    HeapRange indices{};
    HeapRange entries{}; ///< It holds them all, and 0.
    /// The entry for each of `indices`, which are whole or NaN. It is NaN for NaN, and 0 outside the table.
    std::function<void(std::span<const double> indices, double* entries)> lookUp;
    bool hasHoles = false; ///< An entry below 0 then stands for none.

    /// The same for one index.
    double at(double index) const
    {
        double entry = 0;
        lookUp({&index, 1}, &entry);
        return entry;
    }
};

using NodeIndex = std::size_t;

struct Node {
    Operation operation = Operation::Number;
    std::vector<NodeIndex> operands{};
    TextSpan span{};
    mpq_class number{};  ///< Of a Number.
    char letter = 0;     ///< Of a Parameter.
    bool varies = false; ///< Whether n occurs in it.

    bool isCondition = false; ///< It was written as a comparison, a logical operation or a test such as isprime.

    // Of a Lookup. The table is filled in before the expression is worked out.
    std::string_view tableName{}; ///< One of tableNames, or empty for a table that has every entry asked for.
    std::shared_ptr<const LookupTable> table{};
};

/// A formula as a list in which operands stand before their users and the root comes last.
/// A sum of 5,000 terms is a tree 5,000 deep, so all that reads it loops and nothing recurses.
struct Expression {
    std::string text;
    std::vector<Node> nodes{};
    bool usesCapitalN = false;

    NodeIndex root() const { return nodes.size() - 1; }

    NodeIndex add(Node node);

    std::string textOf(TextSpan span) const;
    InputError errorAt(TextSpan span, std::string reason, std::vector<std::string> spellings = {}) const;
};

/// Adds the nodes for one piece of a formula's text.
struct NodeWriter {
    Expression& expression;
    TextSpan span;

    template <class... Indices> NodeIndex operator()(Operation operation, Indices... operands) const
    {
        return expression.add({operation, {operands...}, span});
    }
    NodeIndex number(mpq_class value) const { return expression.add({.span = span, .number = std::move(value)}); }
    NodeIndex ceil(NodeIndex x) const
    {
        return (*this)(Operation::Negate, (*this)(Operation::Floor, (*this)(Operation::Negate, x)));
    }
};

/// Carries an expression over into another. `write` gets each node, and a copy of it whose operands are those in the
/// other, and returns what stands for it there. Returns what stands for the root.
template <class Write> NodeIndex rewrite(const Expression& source, Write write)
{
    std::vector<NodeIndex> moved;
    for (const Node& node : source.nodes) {
        Node copy = node;
        for (NodeIndex& operand : copy.operands) operand = moved[operand];
        moved.push_back(write(node, std::move(copy)));
    }
    return moved.back();
}

} // namespace grundyscope::formulas
