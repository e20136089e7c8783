#pragma once

#include "core/base/input_error.h"
#include "core/formula/lookup_table.h"
#include "core/formula/operations.h"

#include <memory>
#include <string>
#include <vector>

namespace grundyscope::formulas {

/// Characters of the formula's text, counted from 0; `end` is the first one past them.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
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
    TableName tableName = TableName::G;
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
