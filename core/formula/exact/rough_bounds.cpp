#include "core/formula/exact/rough_bounds.h"

#include "core/base/limits.h"
#include "core/formula/exact/prime_table.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace grundyscope::formulas {
namespace {

using MaybeReach = std::optional<Reach>;

constexpr double noEnd = std::numeric_limits<double>::infinity();

/// Widened by far more than the rounding of any one operation. What overflowed is still above the largest double.
Reach widenedReach(double low, double high, bool isWhole, bool isNatural = false)
{
    constexpr double largest = std::numeric_limits<double>::max();
    low = std::min(low, largest);
    high = std::max(high, -largest);
    low -= std::abs(low) * 0x1p-40 + 0x1p-1000;
    high += std::abs(high) * 0x1p-40 + 0x1p-1000;
    if (isNatural) low = std::max(low, 0.0);
    return isWhole ? Reach{std::ceil(low), std::floor(high), true} : Reach{low, high};
}

double sizeOfReach(const Reach& x)
{
    return std::max(-x.low, x.high);
}

/// For a function whose extremes lie at the corners. One such as 0·∞ adds nothing to the others.
template <class Function> MaybeReach reachAtCorners(const Reach& x, const Reach& y, bool isWhole, Function function)
{
    double low = std::nan("");
    double high = low;
    for (const double left : {x.low, x.high}) {
        for (const double right : {y.low, y.high}) {
            const double corner = function(left, right);
            low = std::fmin(low, corner);
            high = std::fmax(high, corner);
        }
    }
    return std::isnan(low) ? MaybeReach() : widenedReach(low, high, isWhole, x.low >= 0 && y.low >= 0);
}

MaybeReach reachOfPower(const Reach& base, const Reach& exponent)
{
    const bool isNaturalPower = exponent.isWhole && exponent.low >= 0;
    const bool isWhole = base.isWhole && isNaturalPower;
    if (base.low > 0 || (base.low == 0 && exponent.low > 0))
        return reachAtCorners({std::abs(base.low), base.high}, exponent, isWhole,
                              [](double x, double y) { return std::pow(x, y); });
    if (!isNaturalPower) return std::nullopt;
    const double size = std::pow(std::max(sizeOfReach(base), 1.0), exponent.high);
    return widenedReach(-size, size, isWhole, base.low >= 0);
}

/// With j the lesser of k and x − k, it is at least (x/j)^j.
MaybeReach reachOfBinomial(const Reach& x, const Reach& k)
{
    if (x.low < 0 || x.high > 0x1p53) return std::nullopt;
    const double j = std::min(k.low, x.low - k.high);
    const double low = j >= 1 ? std::pow(std::floor(x.low / j), j) : 0;
    return widenedReach(low, std::min(std::exp2(x.high), std::pow(x.high + 1, std::max(k.high, 0.0))), true);
}

MaybeReach reachOfWholes(Operation operation, const Reach& x, const Reach& y)
{
    if (!x.isWhole || !y.isWhole) return std::nullopt;
    const auto between = [](bool hasValue, double low, double high) {
        return hasValue ? MaybeReach(widenedReach(low, high, true)) : std::nullopt;
    };
    const double size = std::max(sizeOfReach(x), sizeOfReach(y));
    switch (operation) {
    case Operation::Gcd: return between(true, 0, std::min(x.low > 0 ? x.high : size, y.low > 0 ? y.high : size));
    case Operation::Lcm: return between(true, 0, size * size);
    case Operation::Xor:
    case Operation::BitAnd:
    case Operation::BitOr: return between(true, x.low >= 0 && y.low >= 0 ? 0 : -2 * size, 2 * size);
    case Operation::Lowbit: return between(true, 0, size);
    case Operation::IsPrime: return between(size < noEnd, 0, 1);
    case Operation::Popcount:
    case Operation::BitLength: return between(x.low >= 0, 0, std::log2(size + 1) + 1);
    case Operation::LogInt: return between(x.low >= 1 && y.low >= 2, 0, std::log2(size));
    case Operation::Totient: return between(x.low >= 1 && size <= 1e18, 1, size);
    case Operation::Prime: return between(x.low >= 1 && size <= limits::primeIndex, x.low, boundOnPrime(size));
    case Operation::Binomial: return reachOfBinomial(x, y);
    case Operation::Factorial: return between(x.low >= 0, std::tgamma(x.low + 1), std::tgamma(x.high + 1));
    case Operation::Fibonacci: // From x = 1 on it lies between φ^(x−2) and φ^(x−1).
        return between(x.low >= 0, x.low < 1 ? 0 : std::pow(1.618, x.low - 2), std::pow(1.6181, x.high - 1));
    default: return between(x.low >= 0 && y.low >= 1, 0, y.high); // The remainders, whose last operand is the modulus.
    }
}

MaybeReach reachOfOperation(Operation operation, const Reach& x, const Reach& y)
{
    const bool isWhole = x.isWhole && y.isWhole;
    const bool avoidsZero = y.low > 0 || y.high < 0;
    switch (operation) {
    case Operation::Add: return widenedReach(x.low + y.low, x.high + y.high, isWhole);
    case Operation::Subtract: return widenedReach(x.low - y.high, x.high - y.low, isWhole);
    case Operation::Negate: return Reach{-x.high, -x.low, isWhole};
    case Operation::Multiply: return reachAtCorners(x, y, isWhole, [](double a, double b) { return a * b; });
    case Operation::Divide:
        return avoidsZero ? reachAtCorners(x, y, false, [](double a, double b) { return a / b; }) : std::nullopt;
    case Operation::Modulo:
        if (!avoidsZero) return std::nullopt;
        if (isWhole && x.low >= 0 && x.high < 0x1p53 && y.low == y.high && y.low > 0 &&
            x.high - x.low < y.low - std::fmod(x.low, y.low))
            return Reach{std::fmod(x.low, y.low), std::fmod(x.high, y.low), true};
        return Reach{std::min(y.low, 0.0), std::max(y.high, 0.0), isWhole};
    case Operation::Power: return reachOfPower(x, y);
    case Operation::Less: return Reach{x.high < y.low ? 1.0 : 0.0, x.low >= y.high ? 0.0 : 1.0, true};
    case Operation::Equal:
        return Reach{x.high == y.low && y.high == x.low ? 1.0 : 0.0, x.high < y.low || y.high < x.low ? 0.0 : 1.0,
                     true};
    case Operation::Floor: return Reach{std::floor(x.low), std::floor(x.high), true};
    case Operation::Abs: return Reach{std::max({0.0, x.low, -x.high}), sizeOfReach(x), isWhole};
    case Operation::Min: return Reach{std::min(x.low, y.low), std::min(x.high, y.high), isWhole};
    case Operation::Max: return Reach{std::max(x.low, y.low), std::max(x.high, y.high), isWhole};
    case Operation::Sqrt: return reachOfPower(x, {0.5, 0.5});
    case Operation::Exp: return widenedReach(std::exp(x.low), std::exp(x.high), false, true);
    case Operation::Log:
    case Operation::Log2: {
        const double scale = operation == Operation::Log ? 1 : std::numbers::log2e;
        if (x.low <= 0) return std::nullopt;
        return widenedReach(scale * std::log(x.low), scale * std::log(x.high), false, x.low >= 1);
    }
    case Operation::Sin:
    case Operation::Cos: return Reach{-1, 1};
    case Operation::Asin: return sizeOfReach(x) <= 1 ? MaybeReach(Reach{-2, 2}) : std::nullopt;
    case Operation::Atan: return Reach{-2, 2};
    case Operation::PrimePi:
        if (x.high > limits::primeCountArgument) return std::nullopt;
        return Reach{0, std::max(std::floor(x.high), 0.0), true};
    default: return reachOfWholes(operation, x, y);
    }
}

MaybeReach reachOfConstant(const std::optional<Real>& value)
{
    if (!value || std::holds_alternative<Infinite>(*value)) return std::nullopt;
    const Interval around = RealArithmetic(64).enclose(*value);
    const auto* fraction = std::get_if<mpq_class>(&*value);
    return Reach{mpfr_get_d(around.low, MPFR_RNDD), mpfr_get_d(around.high, MPFR_RNDU),
                 fraction != nullptr && fraction->get_den() == 1};
}

} // namespace

RoughBounds::RoughBounds(const Expression& expression, const std::vector<std::optional<Real>>& constants)
    : expression_(&expression)
{
    reaches_.reserve(constants.size());
    for (const std::optional<Real>& constant : constants) reaches_.push_back(reachOfConstant(constant));
}

void RoughBounds::cover(HeapRange heaps)
{
    if (heaps_ && heaps_->first == heaps.first && heaps_->last == heaps.last) return;
    heaps_ = heaps;
    for (NodeIndex index = 0; index < reaches_.size(); ++index)
        if (expression_->nodes[index].varies) reaches_[index] = ofVarying(expression_->nodes[index]);
}

std::optional<Reach> RoughBounds::ofVarying(const Node& node) const
{
    if (node.operation == Operation::Variable)
        return widenedReach(static_cast<double>(heaps_->first), static_cast<double>(heaps_->last), true);
    if (node.operation == Operation::If || node.operation == Operation::Cycle) return ofChoice(node);
    if (!std::ranges::all_of(node.operands, [&](NodeIndex operand) { return of(operand).has_value(); }))
        return std::nullopt;
    if (node.operation == Operation::Lookup)
        return of(node.operands[0])->isWhole ? MaybeReach({0, static_cast<double>(node.table->largest()), true})
                                             : std::nullopt;
    return reachOfOperation(node.operation, *of(node.operands.front()), *of(node.operands.back()));
}

std::optional<Reach> RoughBounds::ofChoice(const Node& node) const
{
    const auto either = [](const MaybeReach& x, const MaybeReach& y) {
        if (!x || !y) return MaybeReach();
        return MaybeReach(Reach{std::min(x->low, y->low), std::max(x->high, y->high), x->isWhole && y->isWhole});
    };

    if (node.operation == Operation::If) {
        const MaybeReach& condition = of(node.operands[0]);
        if (!condition) return std::nullopt;
        if (condition->low > 0 || condition->high < 0) return of(node.operands[1]);
        if (sizeOfReach(*condition) == 0) return of(node.operands[2]);
        return either(of(node.operands[1]), of(node.operands[2]));
    }

    const Heap length = std::ssize(node.operands);
    const Heap start = heaps_->first % length;
    MaybeReach all = of(node.operands[start]);
    for (Heap i = 1; i < length && i <= heaps_->last - heaps_->first; ++i)
        all = either(all, of(node.operands[(start + i) % length]));
    return all;
}

} // namespace grundyscope::formulas
