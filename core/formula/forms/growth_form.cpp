// Each node's value and step follow from those of its operands. A formula never falls if its step is at least 0.

#include "core/formula/forms/growth_form.h"

#include "core/formula/exact/exact_evaluator.h"
#include "core/formula/forms/growth_arithmetic.h"

#include <algorithm>

namespace grundyscope::formulas {
namespace {

class GrowthProver : GrowthArithmetic {
public:
    GrowthProver(const Expression& expression, double firstHeap) : GrowthArithmetic(firstHeap), expression_(expression)
    {}

    std::vector<Growth> prove(const Progress& progress) &&
    {
        known_.reserve(expression_.nodes.size());
        for (const Node& node : expression_.nodes) {
            progress.check();
            try {
                known_.push_back(completed(node, growthOf(node)));
            } catch (const NothingProved&) {
                known_.emplace_back();
            }
        }
        return std::move(known_);
    }

private:
    Growth completed(const Node& node, Growth growth) const
    {
        if (!growth.hasValue) return {};
        const auto range = growth.value ? growth.value->constant() : std::nullopt;
        if (range && (range->isExact() || !node.varies)) {
            Growth constant = growthOfConstant(*range);
            constant.isWhole |= growth.isWhole;
            return constant;
        }
        if (range && !growth.step) growth.step = Estimate::of(*range + -*range);

        // A whole number that keeps its direction changes no more often than its size allows.
        const bool isSlow = growth.isWhole && growth.value && growth.value->isSmallBesideHeap() && growth.step &&
                            (isAtLeastZero(*growth.step) || isAtLeastZero(-*growth.step));
        const bool followsOperands =
            node.operation != Operation::Cycle && !node.operands.empty() &&
            std::ranges::all_of(node.operands, [&](NodeIndex operand) { return known_[operand].changesRarely; });
        growth.changesRarely |= isSlow || followsOperands;
        return growth;
    }

    Growth choose(NodeIndex operand) const
    {
        Growth growth = known_[operand];
        growth.chosen = operand;
        return growth;
    }

    Growth growthOf(const Node& node) const
    {
        if (node.operation == Operation::Number) return growthOfNumber(node.number);
        if (node.operation == Operation::Variable)
            return {true, Estimate::ofHeap(), Estimate::of(RationalRange::exactly(1)), true};
        if (node.operation == Operation::If) return ofCondition(node);
        if (!std::ranges::all_of(node.operands, [&](NodeIndex operand) { return known_[operand].hasValue; })) return {};
        if (node.operation == Operation::Cycle) {
            Growth all = known_[node.operands.front()];
            for (const NodeIndex operand : node.operands) all = either(all, known_[operand]);
            return all;
        }
        const auto isShortFraction = [&](NodeIndex operand) {
            const auto range = known_[operand].constant();
            constexpr int quickToSieve = 100'000;
            const bool sieves = node.operation == Operation::PrimePi || node.operation == Operation::Prime;
            return range && range->isExact() && (!sieves || range->low <= quickToSieve);
        };
        return std::ranges::all_of(node.operands, isShortFraction) ? ofFractions(node) : ofOperands(node);
    }

    /// One operation on fractions has to settle nothing about real numbers, so the evaluator's result is certain.
    Growth ofFractions(Node node) const
    {
        Expression single{expression_.text};
        for (NodeIndex& operand : node.operands)
            operand = NodeWriter{single, node.span}.number(known_[operand].constant()->low);
        const NodeIndex root = single.add(std::move(node));
        try {
            PrimeTable primes;
            const Real value = ExactEvaluator(single, primes, {}).evaluate(root, std::nullopt);
            if (const mpq_class* fraction = fractionIn(value)) return growthOfNumber(*fraction);
            const auto* interval = std::get_if<Interval>(&value);
            return interval != nullptr ? growthOfConstant(RationalRange::around(*interval)) : Growth{};
        } catch (const InputError&) {
            return {};
        }
    }

    Growth ofCondition(const Node& node) const
    {
        const Growth& condition = known_[node.operands[0]];
        if (!condition.hasValue) return {};
        if (isNeverZero(condition)) return choose(node.operands[1]);
        if (condition.value && condition.value->terms.empty()) return choose(node.operands[2]);
        return either(known_[node.operands[1]], known_[node.operands[2]]);
    }

    Growth ofOperands(const Node& node) const
    {
        const Growth& x = known_[node.operands.front()];
        const Growth& y = known_[node.operands.back()];
        switch (node.operation) {
        case Operation::Add: return add(x, y);
        case Operation::Subtract: return subtract(x, y);
        case Operation::Negate: return negate(x);
        case Operation::Multiply: return multiply(x, y);
        case Operation::Divide: return divide(x, y);
        case Operation::Modulo:
            if (!isNeverZero(y)) return {};
            return {true, RationalRange{0, 1} * withPlainSign(*y.value), std::nullopt, x.isWhole && y.isWhole};
        case Operation::Power: return ofPower(x, node.operands.back());
        case Operation::Less: return less(x, y);
        case Operation::Equal: return isNeverZero(subtract(x, y)) ? growthOfNumber(0) : growthWithin({0, 1}, true);
        case Operation::Floor: return floor(x);
        case Operation::Abs:
            if (isAtLeastZeroIn(x)) return choose(node.operands[0]);
            if (isAtLeastZeroIn(negate(x))) return negate(x);
            return extreme(x, negate(x));
        case Operation::Min:
        case Operation::Max: return ofExtreme(node, x, y);
        case Operation::Sqrt: return raise(x, RationalRange::exactly({1, 2}));
        case Operation::Exp: return exponentialOfGrowth(x);
        case Operation::Log: return logarithmOfGrowth(x);
        case Operation::Log2: return scale(reciprocalOf(logarithmOf(RationalRange::exactly(2))), logarithmOfGrowth(x));
        case Operation::Sin:
        case Operation::Cos: {
            Growth wave = growthWithin({-1, 1}, false);
            if (x.step) wave.step = RationalRange{-1, 1} * *x.step;
            return wave;
        }
        case Operation::PrimePi: return primeCount(x);
        case Operation::Mantissa: return {};
        default: return x.isWhole && y.isWhole ? ofWholeNumbers(node.operation, x, y) : Growth{};
        }
    }

    Growth ofWholeNumbers(Operation operation, const Growth& x, const Growth& y) const
    {
        if (operation == Operation::Prime) return prime(x);
        if (operation == Operation::BitLength) return add(wholeLogarithm(x, growthOfNumber(2)), growthOfNumber(1));
        if (operation == Operation::LogInt) return wholeLogarithm(x, y);
        if (operation == Operation::IsPrime) return growthWithin({0, 1}, true);
        if (operation != Operation::Gcd && operation != Operation::BitAnd) return {};

        // Neither passes a positive operand.
        for (const Growth* operand : {&x, &y})
            if (const auto range = operand->constant(); range && range->low > 0)
                return growthWithin({0, range->high}, true);
        return {};
    }

    Growth ofExtreme(const Node& node, const Growth& x, const Growth& y) const
    {
        const std::size_t ifFirstIsLess = node.operation == Operation::Min ? 0 : 1;
        if (isAtLeastZeroIn(subtract(y, x))) return choose(node.operands[ifFirstIsLess]);
        if (isAtLeastZeroIn(subtract(x, y))) return choose(node.operands[1 - ifFirstIsLess]);
        return extreme(x, y);
    }

    Growth ofPower(const Growth& base, NodeIndex exponentNode) const
    {
        const Growth& exponent = known_[exponentNode];
        if (const auto range = exponent.constant()) return raise(base, *range);

        const std::optional<RationalRange> constant = base.constant();
        if (constant && constant->is(-1) && exponent.isWhole) return growthWithin({-1, 1}, true);
        const bool isWhole = base.isWhole && exponent.isWhole && isAtLeastZeroIn(exponent);
        if (!isPositiveIn(base)) return {.hasValue = isWhole, .isWhole = isWhole};

        Growth raised = exponentialOfGrowth(multiply(exponent, logarithmOfGrowth(base)));
        raised.isWhole = isWhole;
        if (constant && constant->isExact())
            if (auto tighter = powerOfOwnLogarithm(*constant, exponentNode)) raised.value = std::move(tighter);
        return raised;
    }

    /// b^(log_b(x) + c) = x·b^c, where c may come of rounding. The route through e would blur the exponent of n.
    std::optional<Estimate> powerOfOwnLogarithm(const RationalRange& base, NodeIndex index) const
    {
        RationalRange offset;
        for (RationalRange sign = RationalRange::exactly(1);;) {
            const Node& node = expression_.nodes[index];
            if (const auto argument = argumentOfLogarithm(node, base.low)) {
                const std::optional<Estimate>& x = known_[*argument].value;
                if (!sign.is(1) || !x) return std::nullopt;
                if (node.operation == Operation::LogInt) offset = offset + RationalRange{-1, 0};
                if (node.operation == Operation::BitLength) offset = offset + RationalRange{0, 1};
                return hullOf(powerOf(base, RationalRange::exactly(offset.low)),
                              powerOf(base, RationalRange::exactly(offset.high))) *
                       *x;
            }
            if (node.operands.empty()) return std::nullopt;
            const auto left = known_[node.operands.front()].constant();
            const auto right = known_[node.operands.back()].constant();
            index = node.operands[node.operation == Operation::Add && left ? 1 : 0];
            if (node.operation == Operation::Floor)
                offset = offset + sign * RationalRange{-1, 0};
            else if (node.operation == Operation::Negate)
                sign = -sign;
            else if (node.operation == Operation::Add && (left || right))
                offset = offset + sign * (left ? *left : *right);
            else if (node.operation == Operation::Subtract && right)
                offset = offset + sign * -*right;
            else
                return std::nullopt;
        }
    }

    std::optional<NodeIndex> argumentOfLogarithm(const Node& node, const mpq_class& base) const
    {
        const auto isBase = [&](NodeIndex index) {
            const auto range = known_[index].constant();
            return range && range->isExact() && range->low == base;
        };
        const bool isBinary = node.operation == Operation::Log2 || node.operation == Operation::BitLength;
        if ((isBinary && base == 2) || (node.operation == Operation::LogInt && isBase(node.operands[1])))
            return node.operands[0];
        if (node.operation != Operation::Divide) return std::nullopt;
        const Node& above = expression_.nodes[node.operands[0]];
        const Node& below = expression_.nodes[node.operands[1]];
        const bool isLogarithm = above.operation == Operation::Log || above.operation == Operation::Log2;
        if (!isLogarithm || below.operation != above.operation) return std::nullopt;
        return isBase(below.operands[0]) ? std::optional(above.operands[0]) : std::nullopt;
    }

    const Expression& expression_;
    std::vector<Growth> known_;
};

} // namespace

std::vector<Growth> growthOfNodes(const Expression& expression, double firstHeap, const Progress& progress)
{
    return GrowthProver(expression, firstHeap).prove(progress);
}

} // namespace grundyscope::formulas
