#pragma once

#include "core/formula/expression.h"

#include <span>
#include <string_view>

namespace grundyscope::formulas {

/// Adds the nodes for one piece of a formula's text.
struct NodeWriter {
    Expression& expression;
    TextSpan span;

    template <class... Indices> NodeIndex operator()(Operation operation, Indices... operands) const
    {
        return expression.add(operation, {operands...}, span);
    }
    NodeIndex number(const mpq_class& value) const { return expression.addNumber(value, span); }
};

struct Function {
    std::string_view name;
    std::size_t leastArguments;
    std::size_t mostArguments;
    NodeIndex (*write)(const NodeWriter& node, const std::vector<NodeIndex>& arguments);
};

/// Each under its own name.
std::span<const Function> plainFunctions();

/// By its own name or one that another system gives it, in lower case. Null if there is none.
const Function* findFunction(std::string_view name);

/// The same for a name before square brackets, where Mathematica's meaning counts: Round[2.5] is 2.
const Function* findMathematicaFunction(std::string_view name);

/// "pi", "e", "phi" or "inf", by any of its names. Empty if there is none.
std::string_view findConstant(std::string_view name);

/// The node for one of those four.
NodeIndex writeConstant(const NodeWriter& node, std::string_view constant);

/// The node for `left symbol right`.
NodeIndex writeOperator(const NodeWriter& node, std::string_view symbol, NodeIndex left, NodeIndex right);

} // namespace grundyscope::formulas
