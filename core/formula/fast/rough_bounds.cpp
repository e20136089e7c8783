#include "core/formula/fast/rough_bounds.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

namespace grundyscope::formulas {
namespace {

Enclosure roughly(double low, double high, bool isWhole = false)
{
    return {.low = low, .high = high, .isTotal = true, .grid = isWhole ? 1 : Enclosure::unbounded};
}

/// Widened by far more than the rounding of any one operation. What overflowed is still above the largest double.
Enclosure widened(double low, double high, bool isWhole, bool isNatural = false)
{
    constexpr double largest = std::numeric_limits<double>::max();
    low = std::min(low, largest);
    high = std::max(high, -largest);
    low -= std::abs(low) * 0x1p-40 + 0x1p-1000;
    high += std::abs(high) * 0x1p-40 + 0x1p-1000;
    if (isNatural) low = std::max(low, 0.0);
    return isWhole ? roughly(std::ceil(low), std::floor(high), true) : roughly(low, high);
}

/// For a function whose extremes lie at the corners. One such as 0·∞ adds nothing to the others.
template <class Function> Enclosure atCorners(const Enclosure& x, const Enclosure& y, bool isWhole, Function function)
{
    double low = std::nan("");
    double high = low;
    for (const double corner :
         {function(x.low, y.low), function(x.low, y.high), function(x.high, y.low), function(x.high, y.high)}) {
        low = std::fmin(low, corner);
        high = std::fmax(high, corner);
    }
    return std::isnan(low) ? Enclosure{} : widened(low, high, isWhole, x.low >= 0 && y.low >= 0);
}

Enclosure roughPower(const Enclosure& base, const Enclosure& exponent)
{
    const bool isNaturalPower = exponent.isWhole() && exponent.low >= 0;
    const bool isWhole = base.isWhole() && isNaturalPower;
    if (base.low > 0 || (base.low == 0 && exponent.low > 0))
        return atCorners({std::abs(base.low), base.high}, exponent, isWhole,
                         [](double x, double y) { return std::pow(x, y); });
    if (!isNaturalPower) return {};
    const double size = std::pow(std::max(base.size(), 1.0), exponent.high);
    return widened(-size, size, isWhole, base.low >= 0);
}

Enclosure roughWholeFunction(const Traits& function, Enclosure x, const Enclosure& y, const Enclosure& z)
{
    if (function.has(FloorsOperand)) x = enclose(Operation::Floor, x, x, x);
    const bool areOthersWhole = function.operands == 1 || (y.isWhole() && z.isWhole());
    if (function.range == nullptr || !x.isWhole() || !areOthersWhole) return {};
    const Enclosure range = function.range(x, y, z);
    return range.isTotal ? widened(range.low, range.high, true) : Enclosure{};
}

Enclosure roughOperation(Operation operation, const Enclosure& x, const Enclosure& y, const Enclosure& z)
{
    using enum Operation;
    const bool isWhole = x.isWhole() && y.isWhole();
    const bool avoidsZero = y.low > 0 || y.high < 0;
    switch (operation) {
    case Add: return widened(x.low + y.low, x.high + y.high, isWhole);
    case Subtract: return widened(x.low - y.high, x.high - y.low, isWhole);
    case Multiply: return atCorners(x, y, isWhole, std::multiplies());
    case Divide: return avoidsZero ? atCorners(x, y, false, std::divides()) : Enclosure{};
    case Modulo:
        if (!avoidsZero) return {};
        if (isWhole && x.low >= 0 && x.high < 0x1p53 && y.low == y.high && y.low > 0 &&
            x.high - x.low < y.low - std::fmod(x.low, y.low))
            return roughly(std::fmod(x.low, y.low), std::fmod(x.high, y.low), true);
        return roughly(std::min(y.low, 0.0), std::max(y.high, 0.0), isWhole);
    case Power: return roughPower(x, y);
    case Less: return encloseTruth(x.high < y.low, x.low >= y.high, true);
    case Equal: return encloseTruth(x.high == y.low && y.high == x.low, x.high < y.low || y.high < x.low, true);
    case Max: return roughly(std::max(x.low, y.low), std::max(x.high, y.high), isWhole);
    case Negate:
    case Floor:
    case Abs:
    case Min: return enclose(operation, x, y, z); // They round nothing, and so hold for numbers of any size.
    case Sqrt: return roughPower(x, {0.5, 0.5});
    case Exp: return widened(std::exp(x.low), std::exp(x.high), false, true);
    case Log:
    case Log2: {
        const double scale = operation == Log ? 1 : std::numbers::log2e;
        return x.low > 0 ? widened(scale * std::log(x.low), scale * std::log(x.high), false, x.low >= 1) : Enclosure{};
    }
    case Sin:
    case Cos: return roughly(-1, 1);
    case Asin: return x.size() <= 1 ? roughly(-2, 2) : Enclosure{};
    case Atan: return roughly(-2, 2);
    default: return roughWholeFunction(traitsOf(operation), x, y, z);
    }
}

Enclosure roughConstant(const std::optional<Real>& value)
{
    if (!value || std::holds_alternative<Infinite>(*value)) return {};
    const Interval around = RealArithmetic(64).enclose(*value);
    return roughly(mpfr_get_d(around.low, MPFR_RNDD), mpfr_get_d(around.high, MPFR_RNDU), wholeIn(value) != nullptr);
}

} // namespace

RoughBounds::RoughBounds(const Expression& expression, const Constants& constants)
    : expression_(&expression), bounds_(constants.size())
{
    std::ranges::transform(constants, bounds_.begin(), roughConstant);
}

void RoughBounds::cover(HeapRange heaps)
{
    if (std::exchange(heaps_, heaps) == heaps) return;
    for (NodeIndex index = 0; index < bounds_.size(); ++index) {
        if (!expression_->nodes[index].varies) continue;
        const Enclosure bound = ofVarying(expression_->nodes[index]);
        bounds_[index] = bound.isTotal ? bound : Enclosure{};
    }
}

Enclosure RoughBounds::ofVarying(const Node& node) const
{
    using enum Operation;
    const std::vector<NodeIndex>& operands = node.operands;
    if (node.operation == Variable)
        return widened(static_cast<double>(heaps_.first), static_cast<double>(heaps_.last), true);
    if (node.operation == If || node.operation == Cycle)
        return encloseChoice(node.operation, operands, heaps_, bounds_);
    if (!std::ranges::all_of(operands, [&](NodeIndex operand) { return of(operand).isTotal; })) return {};
    if (node.operation == Lookup)
        return of(operands[0]).isWhole() ? roughly(static_cast<double>(node.table->entries.first),
                                                   static_cast<double>(node.table->entries.last), true)
                                         : Enclosure{};
    return roughOperation(node.operation, of(operands[0]), of(operands[operands.size() > 1 ? 1 : 0]),
                          of(operands.back()));
}

} // namespace grundyscope::formulas
