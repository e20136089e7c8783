#include "core/formula/forms/growth_form.h"

#include "core/formula/exact/exact_evaluator.h"

#include <algorithm>

namespace grundyscope::formulas {
namespace {

class GrowthProver {
public:
    GrowthProver(const Expression& expression, double firstHeap) : expression_(expression), math_(firstHeap) {}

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
                            (math_.isAtLeastZero(*growth.step) || math_.isAtLeastZero(-*growth.step));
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
            for (const NodeIndex operand : node.operands) all = GrowthArithmetic::either(all, known_[operand]);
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
        for (NodeIndex& operand : node.operands) operand = single.addNumber(known_[operand].constant()->low, node.span);
        const NodeIndex root = single.add(std::move(node));
        try {
            PrimeTable primes;
            const Real value = ExactEvaluator(single, primes, {}).evaluate(root, std::nullopt);
            if (const auto* fraction = std::get_if<mpq_class>(&value)) return growthOfNumber(*fraction);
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
        if (math_.isNeverZero(condition)) return choose(node.operands[1]);
        if (condition.value && condition.value->terms.empty()) return choose(node.operands[2]);
        return GrowthArithmetic::either(known_[node.operands[1]], known_[node.operands[2]]);
    }

    Growth ofOperands(const Node& node) const
    {
        const Growth& x = known_[node.operands.front()];
        const Growth& y = known_[node.operands.back()];
        const RationalRange half = RationalRange::exactly({1, 2});
        switch (node.operation) {
        case Operation::Add: return math_.add(x, y);
        case Operation::Subtract: return math_.subtract(x, y);
        case Operation::Negate: return GrowthArithmetic::negate(x);
        case Operation::Multiply: return math_.multiply(x, y);
        case Operation::Divide: return math_.divide(x, y);
        case Operation::Modulo: return math_.remainder(x, y);
        case Operation::Power: return ofPower(x, node.operands.back());
        case Operation::Less: return math_.less(x, y);
        case Operation::Equal:
            return math_.isNeverZero(math_.subtract(x, y)) ? growthOfNumber(0) : growthWithin({0, 1}, true);
        case Operation::Floor: return math_.floor(x);
        case Operation::Abs:
            if (math_.isAtLeastZeroIn(x)) return choose(node.operands[0]);
            if (math_.isAtLeastZeroIn(GrowthArithmetic::negate(x))) return GrowthArithmetic::negate(x);
            return math_.extreme(x, GrowthArithmetic::negate(x));
        case Operation::Min:
        case Operation::Max: return ofExtreme(node, x, y);
        case Operation::Sqrt: return math_.raise(x, half);
        case Operation::Exp: return math_.exponentialOfGrowth(x);
        case Operation::Log: return math_.logarithmOfGrowth(x);
        case Operation::Log2: return math_.binaryLogarithm(x);
        case Operation::Sin:
        case Operation::Cos: return GrowthArithmetic::wave(x);
        case Operation::PrimePi: return math_.primeCount(x);
        default: return x.isWhole && y.isWhole ? ofWholeNumbers(node.operation, x, y) : Growth{};
        }
    }

    Growth ofWholeNumbers(Operation operation, const Growth& x, const Growth& y) const
    {
        if (operation == Operation::Prime) return math_.prime(x);
        if (operation == Operation::BitLength)
            return math_.add(math_.wholeLogarithm(x, growthOfNumber(2)), growthOfNumber(1));
        if (operation == Operation::LogInt) return math_.wholeLogarithm(x, y);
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
        if (math_.isAtLeastZeroIn(math_.subtract(y, x))) return choose(node.operands[ifFirstIsLess]);
        if (math_.isAtLeastZeroIn(math_.subtract(x, y))) return choose(node.operands[1 - ifFirstIsLess]);
        return math_.extreme(x, y);
    }

    Growth ofPower(const Growth& base, NodeIndex exponentNode) const
    {
        const Growth& exponent = known_[exponentNode];
        if (const auto range = exponent.constant()) return math_.raise(base, *range);

        const std::optional<RationalRange> constant = base.constant();
        if (constant && constant->is(-1) && exponent.isWhole) return growthWithin({-1, 1}, true);
        const bool isWhole = base.isWhole && exponent.isWhole && math_.isAtLeastZeroIn(exponent);
        if (!math_.isPositiveIn(base)) return {.hasValue = isWhole, .isWhole = isWhole};

        Growth power = math_.exponentialOfGrowth(math_.multiply(exponent, math_.logarithmOfGrowth(base)));
        power.isWhole = isWhole;
        if (constant && constant->isExact())
            if (auto tighter = powerOfOwnLogarithm(*constant, exponentNode)) power.value = std::move(tighter);
        return power;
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
    GrowthArithmetic math_;
    std::vector<Growth> known_;
};

} // namespace

std::vector<Growth> growthOfNodes(const Expression& expression, double firstHeap, const Progress& progress)
{
    return GrowthProver(expression, firstHeap).prove(progress);
}

} // namespace grundyscope::formulas
