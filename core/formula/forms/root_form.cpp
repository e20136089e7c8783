#include "core/formula/forms/root_form.h"

#include "core/formula/exact/big_whole.h"
#include "core/formula/forms/growth_form.h"

#include <algorithm>
#include <ranges>

namespace grundyscope::formulas {
namespace {

/// Compares a node with P(v). Each method undoes one operation, so that it speaks of that node's operand.
struct Inequality : RootForm {
    bool isAbove = true;

    bool divide(const mpq_class& factor)
    {
        if (factor == 0) return false;
        for (mpq_class& coefficient : polynomial) coefficient /= factor;
        isAbove = isAbove == (factor > 0);
        return true;
    }

    bool undoFloor()
    {
        if (!std::ranges::all_of(polynomial, [](const mpq_class& x) { return x.get_den() == 1; })) return false;
        if (isStrict == isAbove) ++polynomial[0];
        isStrict = !isAbove;
        return true;
    }

    bool undoRoot(const mpq_class& degree, const mpq_class& firstValue)
    {
        constexpr int highestDegree = 12;
        const std::vector<mpq_class> base = polynomial;
        mpq_class first = 0;
        for (const mpq_class& term : std::views::reverse(base)) first = first * firstValue + term;
        const bool isRoot = degree.get_den() == 1 && degree >= 1 && degree * bigOf(base.size() - 1) <= highestDegree;
        if (!isRoot || !isAbove || first < 0) return false;

        for (int times = 1; times < degree; ++times) {
            std::vector<mpq_class> product(polynomial.size() + base.size() - 1);
            for (std::size_t i = 0; i < polynomial.size(); ++i)
                for (std::size_t j = 0; j < base.size(); ++j) product[i + j] += polynomial[i] * base[j];
            polynomial = std::move(product);
        }
        return true;
    }

    /// `left` and `right` are the operands that are fractions; the other one varies.
    bool undo(Operation operation, const std::optional<mpq_class>& left, const std::optional<mpq_class>& right,
              const mpq_class& firstValue)
    {
        if (operation == Operation::Floor) return undoFloor();
        if (operation == Operation::Negate) return divide(-1);
        if (operation == Operation::Sqrt) return undoRoot(2, firstValue);
        if (!left && !right) return false;

        const mpq_class& number = left ? *left : *right;
        switch (operation) {
        case Operation::Add: polynomial[0] -= number; return true;
        case Operation::Subtract: polynomial[0] -= left ? number : mpq_class(-number); return !left || divide(-1);
        case Operation::Multiply: return divide(number);
        case Operation::Divide: return !left && number != 0 && divide(1 / number);
        case Operation::Power: return !left && number != 0 && undoRoot(1 / number, firstValue);
        default: return false;
        }
    }
};

} // namespace

std::optional<RootForm> rootFormOf(const Expression& expression, const mpq_class& firstValue)
{
    if (expression.nodes.empty()) return std::nullopt;
    const std::vector<Growth> growths = growthOfNodes(expression, 1);
    const auto fractionOf = [&](NodeIndex index) {
        const std::optional<RationalRange> range = growths[index].constant();
        return range && range->isExact() ? std::optional(range->low) : std::nullopt;
    };

    Inequality inequality;
    for (NodeIndex index = expression.root();;) {
        const Node& node = expression.nodes[index];
        if (node.operation == Operation::Variable)
            return inequality.isAbove ? std::optional<RootForm>(inequality) : std::nullopt;
        if (node.operands.empty()) return std::nullopt;
        const std::optional<mpq_class> left = fractionOf(node.operands.front());
        if (!inequality.undo(node.operation, left, fractionOf(node.operands.back()), firstValue)) return std::nullopt;
        index = left ? node.operands.back() : node.operands.front();
    }
}

} // namespace grundyscope::formulas
