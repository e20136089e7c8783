#include "core/formula/fast/program.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace grundyscope::formulas {
namespace {

Step constantStep(const std::optional<Real>& real)
{
    Step unknown{.value = std::numeric_limits<double>::quiet_NaN()};
    if (!real || std::abs(nearestDouble(*real)) > 0x1p500) return unknown;

    const double value = nearestDouble(*real);
    const mpq_class* fraction = fractionIn(real);
    if (wholeIn(real) != nullptr && std::abs(value) < 0x1p53)
        return {.isWhole = true, .value = value, .constant = wholeEnclosure(value, value, true)};
    if (fraction == nullptr && !std::get<Interval>(*real).isNarrowerThan(-fineBits)) return unknown;

    const double error = std::abs(value) * 0x1p-52 + 0x1p-900;
    Enclosure enclosure{.low = value - 2 * error, .high = value + 2 * error, .isTotal = true, .error = error};
    if (fraction != nullptr && fraction->get_den() < 0x1p53) {
        enclosure.grid = fraction->get_den().get_d();
        enclosure.isFixedGrid = true;
        enclosure.gap = 1 / enclosure.grid;
    }
    return {.isWhole = enclosure.isWhole(), .value = value, .constant = enclosure};
}

class Compiler {
public:
    Compiler(const Expression& expression, const Constants& constants, ExactEvaluator& exact)
        : nodes_(expression.nodes), constants_(constants), exact_(exact)
    {
        for (const Node& node : nodes_) {
            const StepIndex step = node.varies ? compile(node) : constant(constants_[stepOf_.size()]);
            const bool hasFastPart = std::ranges::any_of(node.operands, [&](NodeIndex x) { return growsFast_[x]; });
            stepOf_.push_back(hasFastPart && traitsOf(node.operation).has(Compares) ? unlessFarApart(node, step)
                                                                                    : step);
            growsFast_.push_back(node.varies && (hasFastPart || traitsOf(node.operation).has(GrowsFast)));
        }
    }

    /// Without the steps that the result does not use.
    Program program() &&
    {
        std::vector<bool> isUsed(stepOf_.back() + 1);
        isUsed.back() = true;
        for (StepIndex index = isUsed.size(); index-- > 0;)
            if (isUsed[index])
                for (const StepIndex operand : steps_[index].operands) isUsed[operand] = true;

        Program used;
        std::vector<StepIndex> moved(isUsed.size());
        for (StepIndex index = 0; index < isUsed.size(); ++index) {
            if (!isUsed[index]) continue;
            for (StepIndex& operand : steps_[index].operands) operand = moved[operand];
            moved[index] = used.size();
            used.push_back(std::move(steps_[index]));
        }
        return used;
    }

private:
    using enum Operation;

    /// Rewrites look no further into a part than this, which bounds their recursion.
    static constexpr int deepest = 64;

    StepIndex compile(const Node& node)
    {
        std::vector<StepIndex> x;
        x.reserve(node.operands.size());
        for (const NodeIndex operand : node.operands) x.push_back(stepOf_[operand]);

        switch (node.operation) {
        case Negate: return negation(x[0]);
        case Subtract: return difference(x[0], x[1]);
        case Divide: return quotient(x[0], node.operands[1]);
        case Modulo: return modulo(node);
        case Power: return power(x[0], node.operands[1]);
        case Less: return add(IsNegative, {difference(x[0], x[1])});
        case Equal: return add(IsZero, {difference(x[0], x[1])});
        case If: return add(If, {add(IsZero, {x[0]}), x[2], x[1]});
        case Floor: return floor(x[0]);
        case Max: return negation(add(Min, {negation(x[0]), negation(x[1])}));
        case Sin: return wave(node.operands[0], Sin, SinPi);
        case Cos: return wave(node.operands[0], Cos, CosPi);
        case Lookup:
            return append(
                {.operation = Lookup, .operands = {onlyIfWhole(x[0])}, .isWhole = true, .table = node.table.get()});
        default:
            if (const Traits& traits = traitsOf(node.operation); traits.isOfWholeNumbers()) {
                if (traits.has(FloorsOperand)) x[0] = floor(x[0]);
                for (StepIndex& operand : x) operand = onlyIfWhole(operand);
            }
            return add(node.operation, std::move(x));
        }
    }

    /// A comparison, min or max that needs no lanes of a side that is far from the other, as in min(n/2, 2^n).
    StepIndex unlessFarApart(const Node& node, StepIndex otherwise)
    {
        for (const std::size_t lower : {0U, 1U}) {
            const NodeIndex below = node.operands[lower];
            const NodeIndex above = node.operands[1 - lower];
            const StepIndex isApart = append({.operation = IsSurelyBelow, .isWhole = true, .compared = {below, above}});
            const bool isTruth = node.operation == Less || node.operation == Equal;
            const StepIndex value = isTruth ? constant(mpq_class(node.operation == Less && lower == 0 ? 1 : 0))
                                            : stepOf_[node.operation == Min ? below : above];
            otherwise = add(If, {isApart, value, otherwise});
        }
        return otherwise;
    }

    /// Rounding up what is whole already is two of these, and so costs nothing.
    StepIndex negation(StepIndex x) { return steps_[x].operation == Negate ? steps_[x].operands[0] : add(Negate, {x}); }
    StepIndex difference(StepIndex x, StepIndex y) { return add(Add, {x, negation(y)}); }
    StepIndex floor(StepIndex x) { return steps_[x].isWhole ? x : add(Floor, {x}); }

    StepIndex onlyIfWhole(StepIndex x)
    {
        if (steps_[x].isWhole) return x;
        return add(If, {add(IsZero, {difference(x, floor(x))}), floor(x), constant(std::nullopt)});
    }

    /// Multiplying is several times faster than dividing.
    StepIndex quotient(StepIndex x, NodeIndex divisor)
    {
        const std::optional<Real>& fixed = constants_[divisor];
        if (!fixed || !(std::abs(steps_[stepOf_[divisor]].value) > 0x1p-500)) return add(Divide, {x, stepOf_[divisor]});
        return add(Multiply, {x, constant(RealArithmetic(constantBits).divide(mpq_class(1), *fixed))});
    }

    StepIndex power(StepIndex base, NodeIndex exponent)
    {
        if (fractionAt(exponent) != nullptr && *fractionAt(exponent) == mpq_class(1, 2)) return add(Sqrt, {base});
        if (const auto times = smallExponent(exponent))
            return bySquaring(base, *times, [&](StepIndex x, StepIndex y) { return add(Multiply, {x, y}); });
        return add(Power, {base, stepOf_[exponent]});
    }

    template <class Times> static StepIndex bySquaring(StepIndex base, long exponent, Times times)
    {
        if (exponent == 1) return base;
        const StepIndex half = bySquaring(base, exponent / 2, times);
        return exponent % 2 == 0 ? times(half, half) : times(times(half, half), base);
    }

    StepIndex wave(NodeIndex angle, Operation ofRadians, Operation ofHalfTurns)
    {
        const std::optional<StepIndex> halfTurns = overPi(angle, 0);
        return halfTurns ? add(ofHalfTurns, {*halfTurns}) : add(ofRadians, {stepOf_[angle]});
    }

    /// A node divided by π, if it has that factor. cos(pi*n) is then exact, and needs no second look at every heap.
    std::optional<StepIndex> overPi(NodeIndex index, int depth)
    {
        const auto [found, isNew] = overPi_.try_emplace(index);
        if (isNew) found->second = overPiAfresh(index, depth);
        return found->second;
    }

    std::optional<StepIndex> overPiAfresh(NodeIndex index, int depth)
    {
        const Node& node = nodes_[index];
        if (!node.varies) {
            // Only a factor that is proved: an angle that is merely near a multiple of π has none.
            const auto form = constants_[index] ? exact_.closedFormOfConstant(index) : std::nullopt;
            const bool isMultiple =
                form && (form->isFraction() ? form->offset == 0 : form->isPure(ClosedForm::Atom::Kind::Pi));
            return isMultiple ? std::optional(constant(form->factor)) : std::nullopt;
        }
        if (depth == deepest) return std::nullopt;

        const auto part = [&](std::size_t which) { return overPi(node.operands[which], depth + 1); };
        if (node.operation == Multiply) {
            if (const auto left = part(0)) return add(Multiply, {*left, stepOf_[node.operands[1]]});
            if (const auto right = part(1)) return add(Multiply, {stepOf_[node.operands[0]], *right});
        } else if (node.operation == Divide) {
            if (const auto left = part(0)) return quotient(*left, node.operands[1]);
        } else if (node.operation == Add || node.operation == Subtract) {
            const auto left = part(0);
            const auto right = left ? part(1) : std::nullopt;
            if (right) return node.operation == Add ? add(Add, {*left, *right}) : difference(*left, *right);
        }
        return std::nullopt;
    }

    struct Modulus {
        StepIndex step;
        StepIndex reciprocal;
    };

    Modulus modulusOf(const mpq_class& size) { return {constant(size), constant(mpq_class(1 / size))}; }

    StepIndex modulo(const Node& node)
    {
        const NodeIndex left = node.operands[0];
        const NodeIndex right = node.operands[1];
        const mpq_class* size = fractionAt(right);
        if (size == nullptr || *size <= 0)
            return add(Remainder, {stepOf_[left], stepOf_[right], floor(quotient(stepOf_[left], right))});

        // (x / d) % m = (x % (d·m)) / d
        const Node& dividend = nodes_[left];
        const bool isQuotient = dividend.varies && dividend.operation == Divide;
        const mpq_class* divisor = isQuotient ? fractionAt(dividend.operands[1]) : nullptr;
        if (divisor == nullptr || *divisor <= 0) return reduced(left, modulusOf(*size), 0);
        return quotient(reduced(dividend.operands[0], modulusOf(*size * *divisor), 0), dividend.operands[1]);
    }

    /// The remainder of a node. That of a whole polynomial is taken term by term, so that no number outgrows a double.
    StepIndex reduced(NodeIndex index, Modulus modulus, int depth)
    {
        const Node& node = nodes_[index];
        if (!node.varies || !steps_[stepOf_[index]].isWhole || !steps_[modulus.step].isWhole || depth == deepest)
            return remainder(stepOf_[index], modulus);

        const auto part = [&](std::size_t which) { return reduced(node.operands[which], modulus, depth + 1); };
        const auto times = [&](StepIndex x, StepIndex y) { return add(ProductRemainder, {x, y, modulus.step}); };
        if (node.operation == Add) return remainder(add(Add, {part(0), part(1)}), modulus);
        if (node.operation == Subtract) return remainder(difference(part(0), part(1)), modulus);
        if (node.operation == Multiply) return times(part(0), part(1));
        if (node.operation == Power && smallExponent(node.operands[1]))
            return bySquaring(part(0), *smallExponent(node.operands[1]), times);
        return remainder(stepOf_[index], modulus);
    }

    StepIndex remainder(StepIndex x, Modulus modulus)
    {
        return add(Remainder, {x, modulus.step, floor(add(Multiply, {x, modulus.reciprocal}))});
    }

    const mpq_class* fractionAt(NodeIndex index) const { return fractionIn(constants_[index]); }

    /// Up to this, no power of a heap passes the limit on digits.
    std::optional<long> smallExponent(NodeIndex index) const
    {
        const mpq_class* exponent = wholeIn(constants_[index]);
        if (exponent == nullptr || *exponent < 1 || *exponent > 500) return std::nullopt;
        return exponent->get_num().get_si();
    }

    StepIndex constant(const std::optional<Real>& value) { return append(constantStep(value)); }

    /// A step that is there already is shared.
    StepIndex add(Operation operation, std::vector<StepIndex> operands)
    {
        const auto [found, isNew] = shared_.try_emplace({operation, operands}, steps_.size());
        if (!isNew) return found->second;
        const bool keepsWhole = traitsOf(operation).has(KeepsWhole) &&
                                std::ranges::all_of(operands, [&](StepIndex x) { return steps_[x].isWhole; });
        return append({operation, std::move(operands), keepsWhole || traitsOf(operation).isWhole()});
    }

    StepIndex append(Step step)
    {
        steps_.push_back(std::move(step));
        return steps_.size() - 1;
    }

    const std::vector<Node>& nodes_;
    const Constants& constants_;
    ExactEvaluator& exact_;
    Program steps_;
    std::vector<bool> growsFast_; ///< For each node.
    std::map<NodeIndex, std::optional<StepIndex>> overPi_;
    std::vector<StepIndex> stepOf_;
    std::map<std::pair<Operation, std::vector<StepIndex>>, StepIndex> shared_;
};

} // namespace

Program compileProgram(const Expression& expression, const Constants& constants, PrimeTable& primes,
                       const Progress& progress)
{
    ExactEvaluator exact(expression, primes, progress);
    return Compiler(expression, constants, exact).program();
}

} // namespace grundyscope::formulas
