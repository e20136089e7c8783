#include "core/formula/exact/early_remainders.h"

#include <algorithm>
#include <map>

namespace grundyscope::formulas {
namespace {

class RemainderRewriter {
public:
    RemainderRewriter(const Expression& expression, const Constants& constants)
        : source_(expression), nodes_(expression.nodes), constants_(constants), result_{expression.text}
    {
        for (const Node& node : nodes_) parts_.push_back(partOf(node, parts_.size()));
    }

    std::optional<Expression> result() &&
    {
        const auto canRewrite = [&](const Node& node) { return reducibleSideOf(node).has_value(); };
        if (std::ranges::none_of(nodes_, canRewrite)) return std::nullopt;

        rewrite(source_, [&](const Node& node, Node copy) {
            const NodeIndex asTyped = result_.add(std::move(copy));
            // Each rewriting may copy most of the formula, so their number needs a bound.
            const bool hasRoom = result_.nodes.size() < 16 * nodes_.size() + 1000;
            return moved_.emplace_back(hasRoom && canRewrite(node) ? rewritten(node, asTyped) : asTyped);
        });
        return std::move(result_);
    }

private:
    using enum Operation;

    struct Part {
        bool isWhole = false;
        int reducibleDepth = 0; ///< Above 0 if it holds a fast-growing part, and is whole where no exponent is below 0.
    };

    /// Bounds the recursion of reduced().
    static int above(int depth) { return depth < 64 ? depth + 1 : 0; }

    bool isPositiveWhole(NodeIndex index) const
    {
        return wholeIn(constants_[index]) != nullptr && *wholeIn(constants_[index]) > 0;
    }

    bool isReducible(NodeIndex index) const { return parts_[index].reducibleDepth > 0; }

    Part partOf(const Node& node, NodeIndex index) const
    {
        if (!node.varies) return {wholeIn(constants_[index]) != nullptr};
        if (node.operation == Variable) return {true};

        const auto isWholeAt = [&](NodeIndex operand) { return parts_[operand].isWhole; };
        const auto fits = [&](NodeIndex operand) { return isWholeAt(operand) || isReducible(operand); };
        const NodeIndex x = node.operands.front();
        const NodeIndex y = node.operands.back();
        const int depth = std::max(parts_[x].reducibleDepth, parts_[y].reducibleDepth);
        const int deeper = above(depth);
        const bool hasWholeOperands = std::ranges::all_of(node.operands, isWholeAt);
        switch (node.operation) {
        case Add:
        case Subtract:
        case Multiply:
        case Negate: return {hasWholeOperands, depth > 0 && fits(x) && fits(y) ? deeper : 0};
        case Power:
            return {isWholeAt(x) && isPositiveWhole(y), fits(x) && (nodes_[y].varies || isReducible(x)) ? deeper : 0};
        case Factorial:
        case Fibonacci: return {true, 1};
        case Floor: return {true, dividendOf(x) ? above(parts_[*dividendOf(x)].reducibleDepth) : 0};
        default:
            const Traits& traits = traitsOf(node.operation);
            return {traits.isWhole() || (traits.has(KeepsWhole) && hasWholeOperands)};
        }
    }

    /// The x of x / d, if it is reducible and d is a whole constant above 0.
    std::optional<NodeIndex> dividendOf(NodeIndex index) const
    {
        const Node& node = nodes_[index];
        if (node.operation != Divide || !isReducible(node.operands[0]) || !isPositiveWhole(node.operands[1]))
            return std::nullopt;
        return node.operands[0];
    }

    /// Which operand counts only by its remainder by the other: gcd(x, m) is gcd(x % m, m).
    std::optional<std::size_t> reducibleSideOf(const Node& node) const
    {
        if (node.operation != Modulo && node.operation != Gcd) return std::nullopt;
        for (std::size_t side = 0; side < (node.operation == Gcd ? 2U : 1U); ++side) {
            const NodeIndex x = node.operands[side];
            const NodeIndex modulus = node.operands[1 - side];
            if ((isReducible(x) || dividendOf(x)) && parts_[modulus].isWhole && !isReducible(modulus)) return side;
        }
        return std::nullopt;
    }

    NodeIndex rewritten(const Node& typed, NodeIndex asTyped)
    {
        const NodeWriter node{result_, typed.span};
        const std::size_t side = *reducibleSideOf(typed);
        const NodeIndex modulus = moved_[typed.operands[1 - side]];
        isValid_ = node(Less, node.number(0), modulus);
        reduced_.clear();
        const NodeIndex remainder = reduced(typed.operands[side], modulus);
        const NodeIndex value = typed.operation == Gcd ? node(Gcd, remainder, modulus) : remainder;
        return node(If, isValid_, value, asTyped);
    }

    /// A part that stands in several places is reduced once.
    NodeIndex reduced(NodeIndex index, NodeIndex modulus)
    {
        const auto [found, isNew] = reduced_.try_emplace({index, modulus});
        if (isNew) found->second = reducedAfresh(index, modulus);
        return found->second;
    }

    NodeIndex reducedAfresh(NodeIndex index, NodeIndex modulus)
    {
        const Node& typed = nodes_[index];
        const NodeWriter node{result_, typed.span};
        if (const auto dividend = dividendOf(index)) { // (x / d) % m = (x % (d·m)) / d
            const NodeIndex divisor = moved_[typed.operands[1]];
            return node(Divide, reduced(*dividend, node(Multiply, divisor, modulus)), divisor);
        }
        if (!isReducible(index)) return node(Modulo, moved_[index], modulus);

        const NodeIndex x = typed.operands.front();
        const NodeIndex y = typed.operands.back();
        if (typed.operation == Factorial) return node(FactorialRemainder, natural(x), modulus);
        if (typed.operation == Fibonacci) return node(FibonacciRemainder, natural(x), modulus);

        const NodeIndex left = reduced(x, modulus);
        if (typed.operation == Power) return node(PowerRemainder, left, natural(y), modulus);
        if (typed.operands.size() == 1) return node(Modulo, node(typed.operation, left), modulus);
        return node(Modulo, node(typed.operation, left, reduced(y, modulus)), modulus);
    }

    /// The node, which the rewriting then requires to be whole and not negative.
    NodeIndex natural(NodeIndex index)
    {
        const NodeWriter node{result_, nodes_[index].span};
        const NodeIndex value = moved_[index];
        const NodeIndex whole = parts_[index].isWhole ? value : node(Floor, value);
        isValid_ = node(Multiply, isValid_, node(Less, node.number(-1), whole));
        if (whole != value) isValid_ = node(Multiply, isValid_, node(Equal, whole, value));
        return whole;
    }

    const Expression& source_;
    const std::vector<Node>& nodes_;
    const Constants& constants_;
    std::vector<Part> parts_;

    Expression result_;
    std::vector<NodeIndex> moved_;
    std::map<std::pair<NodeIndex, NodeIndex>, NodeIndex> reduced_;
    NodeIndex isValid_ = 0; ///< 1 at the heaps where the remainder being rewritten keeps its value.
};

} // namespace

std::optional<Expression> withEarlyRemainders(const Expression& expression, const Constants& constants)
{
    return RemainderRewriter(expression, constants).result();
}

} // namespace grundyscope::formulas
