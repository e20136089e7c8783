#include "core/formula/fast/enclosure.h"

#include "core/formula/fast/octave_steps.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

namespace grundyscope::formulas {
namespace {

/// Twice the relative error of one rounding.
constexpr double roundingError = 0x1p-52;
/// Four units in the last place or more. C libraries document at most two for the functions used here.
constexpr double libraryError = 0x1p-50;
/// Whole numbers below this are exact in doubles.
constexpr double wholeLimit = 0x1p53;

/// Of a result that is rounded by `relative`, on top of the `inherited` error of its operands.
/// The ends were rounded too, as was the error bound itself, so all three are widened.
Enclosure roundedEnclosure(double low, double high, bool isTotal, double inherited, double relative)
{
    constexpr double underflow = 0x1p-900;
    Enclosure result{.low = low - std::abs(low) * 2 * libraryError - underflow,
                     .high = high + std::abs(high) * 2 * libraryError + underflow,
                     .isTotal = isTotal};
    result.error = (inherited + (result.size() + inherited) * relative) * (1 + 0x1p-40) + underflow;
    return std::isfinite(result.low) && result.size() + result.error < 0x1p500 ? result : Enclosure{};
}

Enclosure onGrid(Enclosure x, double grid, bool isFixed)
{
    if (!x.isKnown() || grid >= wholeLimit) return x;
    x.grid = grid;
    x.isFixedGrid = isFixed;
    x.gap = 1 / grid;
    return x;
}

/// For a sum of x and y, or a choice between them.
Enclosure onCommonGrid(const Enclosure& result, const Enclosure& x, const Enclosure& y)
{
    const bool isFixed = x.isFixedGrid && y.isFixedGrid;
    return onGrid(result, isFixed && x.grid == y.grid ? x.grid : x.grid * y.grid, isFixed);
}

bool staysExact(const Enclosure& x, const Enclosure& y, double low, double high)
{
    return x.isExactWhole() && y.isExactWhole() && std::max(-low, high) < wholeLimit;
}

/// A lower bound on the size of both the lanes that pass the pole's margin and their true values.
double leastSizeOf(const Enclosure& x)
{
    return std::max({x.poleMargin(), x.low, -x.high}) - x.error;
}

/// The part of x that a function of positive numbers keeps.
Enclosure positivePart(Enclosure x)
{
    if (x.low >= x.poleMargin() + x.error) return x;
    x.low = std::max(x.low, x.poleMargin() - x.error);
    x.isTotal = false;
    return x;
}

Enclosure encloseNegation(Enclosure x)
{
    x.low = -std::exchange(x.high, -x.low);
    return x;
}

Enclosure encloseSum(const Enclosure& x, const Enclosure& y)
{
    const double low = x.low + y.low;
    const double high = x.high + y.high;
    const bool isTotal = x.isTotal && y.isTotal;
    if (staysExact(x, y, low, high)) return wholeEnclosure(low, high, isTotal);

    Enclosure sum = onCommonGrid(roundedEnclosure(low, high, isTotal, x.error + y.error, roundingError), x, y);
    if (x.grid == 1 || y.grid == 1) sum.gap = std::min(x.gap, y.gap);
    return sum;
}

Enclosure encloseProduct(const Enclosure& x, const Enclosure& y)
{
    const auto [low, high] = std::minmax({x.low * y.low, x.low * y.high, x.high * y.low, x.high * y.high});
    const bool isTotal = x.isTotal && y.isTotal;
    const bool isTimesZero = y.isExactWhole() && y.size() == 0; // As the level piece of an octave is.
    if (isTimesZero || staysExact(x, y, low, high)) return wholeEnclosure(low, high, isTotal);

    const double inherited = x.error * y.size() + y.error * x.size() + x.error * y.error;
    Enclosure product = onGrid(roundedEnclosure(low, high, isTotal, inherited, roundingError), x.grid * y.grid,
                               x.isFixedGrid && y.isFixedGrid);
    const bool isUnitFraction = y.isFixedGrid && y.size() * y.grid < 1.5;
    if (isUnitFraction) product.gap = std::max(product.gap, x.gap / y.grid);
    return product;
}

Enclosure encloseQuotient(const Enclosure& x, const Enclosure& y)
{
    const double least = leastSizeOf(y);
    const bool hasOneSign = y.low > 0 || y.high < 0;
    const double size = x.size() / least;
    const auto [low, high] = hasOneSign ? std::minmax({x.low / y.low, x.low / y.high, x.high / y.low, x.high / y.high})
                                        : std::pair(-size, size);
    const Enclosure quotient = roundedEnclosure(low, high, x.isTotal && y.isTotal && hasOneSign,
                                                (x.error + size * y.error) / least, roundingError);
    return onGrid(quotient, x.grid * std::ceil(y.grid * (y.size() + 1)), false);
}

Enclosure encloseRemainder(const Enclosure& x, const Enclosure& modulus, const Enclosure& quotient)
{
    const Enclosure multiple = encloseProduct(modulus, quotient);
    Enclosure remainder = multiple.isKnown() ? encloseSum(x, encloseNegation(multiple)) : Enclosure{};
    if (!remainder.isKnown()) return {};

    const double step = remainder.isExactWhole() ? 1 : 0;
    remainder.low = std::max(remainder.low, std::min(0.0, modulus.low + step));
    remainder.high = std::min(remainder.high, std::max(0.0, modulus.high - step));
    return remainder;
}

Enclosure enclosePower(const Enclosure& base, const Enclosure& exponent)
{
    if (base.isExactWhole() && exponent.isExactWhole() && exponent.low >= 0) {
        const double size = std::round(std::pow(std::max(base.size(), 1.0), exponent.high));
        const double low = base.low >= 1 ? std::round(std::pow(base.low, exponent.low)) : base.low < 0 ? -size : 0;
        // Below this size the library's error is under a half, so rounding has removed it.
        if (size * libraryError < 0.25) return wholeEnclosure(low, size, base.isTotal && exponent.isTotal);
    }

    const Enclosure x = positivePart(base);
    if (!x.isKnown()) return {};
    const auto [low, high] = std::minmax({std::pow(x.low, exponent.low), std::pow(x.low, exponent.high),
                                          std::pow(x.high, exponent.low), std::pow(x.high, exponent.high)});
    const double logarithmError = base.error / leastSizeOf(base);
    const double logarithmSize = std::max(-std::log(x.low), std::log(x.high)) + logarithmError;
    const double growth = std::expm1(exponent.size() * logarithmError + exponent.error * logarithmSize);
    return roundedEnclosure(low, high, x.isTotal && exponent.isTotal, high * growth, libraryError);
}

Enclosure encloseAbs(Enclosure x)
{
    x.low = std::max({0.0, x.low, -std::exchange(x.high, x.size())});
    return x;
}

Enclosure encloseFloor(const Enclosure& x)
{
    // No value lies just below a whole number, though the rounded end may.
    const double lift = x.showsWholeValues() ? x.gap / 2 : 0;
    return onGrid({std::floor(x.low + lift), std::floor(x.high), x.isTotal}, 1, true);
}

Enclosure encloseSquareRoot(const Enclosure& x)
{
    const Enclosure kept =
        x.error == 0 ? Enclosure{std::max(x.low, 0.0), x.high, x.isTotal && x.low >= 0} : positivePart(x);
    if (!kept.isKnown()) return {};

    const double inherited = x.error == 0 ? 0 : x.error / (2 * std::sqrt(leastSizeOf(x)));
    Enclosure root =
        roundedEnclosure(std::sqrt(kept.low), std::sqrt(kept.high), kept.isTotal, inherited, roundingError);
    // |√x − k| = |x − k²| / (√x + k)
    if (root.isKnown()) root.gap = x.gap / (2 * root.high + 2);
    return root;
}

Enclosure encloseExponential(const Enclosure& x)
{
    const double high = std::exp(x.high);
    const double inherited = std::exp(x.high + 2 * x.error) * x.error;
    return roundedEnclosure(std::exp(x.low), high, x.isTotal, inherited, libraryError);
}

Enclosure encloseLogarithm(const Enclosure& x, bool isBinary)
{
    const Enclosure kept = positivePart(x);
    if (!kept.isKnown()) return {};

    const auto logarithm = [&](double end) { return isBinary ? std::log2(end) : std::log(end); };
    Enclosure result = roundedEnclosure(logarithm(kept.low), logarithm(kept.high), kept.isTotal,
                                        1.5 * x.error / leastSizeOf(x), libraryError);
    // A whole number is a power of two, or at least 1 away from one.
    if (isBinary && x.grid == 1) result.gap = 1 / (2 * kept.high);
    return result;
}

Enclosure encloseWave(const Enclosure& x, bool isCosine)
{
    // The limit and the error of waveLanes().
    if (x.size() + x.error > 0x1p45) return {};
    const double error = (x.showsGrid() ? 0 : x.error) + 0x1p-47;

    const double start = isCosine ? std::cos(x.low) : std::sin(x.low);
    const double swing = (x.high - x.low) * (1 + libraryError) + 2 * libraryError;
    return roundedEnclosure(std::max(-1.0, start - swing), std::min(1.0, start + swing), x.isTotal, error, 0);
}

Enclosure encloseWaveOfHalfTurns(const Enclosure& x, bool isCosine)
{
    if (x.size() + x.error > 0x1p45) return {};
    if (!x.showsGrid()) return roundedEnclosure(-1, 1, x.isTotal, 4 * x.error + 0x1p-47, 0);

    // By Niven's theorem the only fractions among the values are these, at multiples of π/6.
    const auto grid = static_cast<std::int64_t>(x.grid);
    const auto sixths = 6 * static_cast<std::int64_t>(std::rint(x.low * x.grid));
    if (x.isTotal && (x.high - x.low) * x.grid < 0.25 && sixths % grid == 0) {
        constexpr double irrational = 2;
        constexpr std::array sines{0.0, 0.5,  irrational, 1.0,  irrational, 0.5,
                                   0.0, -0.5, irrational, -1.0, irrational, -0.5};
        const double value = sines[(sixths / grid % 12 + (isCosine ? 15 : 12)) % 12];
        if (value != irrational) return onGrid({value, value, true}, value == std::floor(value) ? 1 : 2, true);
    }
    return onGrid(roundedEnclosure(-1, 1, x.isTotal, 0x1p-47, 0), grid <= 2 ? 1 : Enclosure::unbounded, true);
}

Enclosure encloseArcSine(const Enclosure& x)
{
    const double room = 1 - (x.size() + x.error) - 2 * roundingError;
    if (room <= 0) return {};
    return roundedEnclosure(std::asin(x.low), std::asin(x.high), x.isTotal, x.error / std::sqrt(room), libraryError);
}

/// Of a value that is x at some heaps and y at others. Either may be unknown.
Enclosure encloseEither(const Enclosure& x, const Enclosure& y)
{
    if (!x.isKnown() || !y.isKnown()) {
        Enclosure known = x.isKnown() ? x : y;
        known.isTotal = false;
        return known;
    }
    Enclosure either = onCommonGrid(
        {std::min(x.low, y.low), std::max(x.high, y.high), x.isTotal && y.isTotal, std::max(x.error, y.error)}, x, y);
    either.gap = std::min(x.gap, y.gap);
    return either;
}

Enclosure encloseMantissa(const Enclosure& x, const Enclosure& base)
{
    const std::optional<OctaveSteps> steps = OctaveSteps::of(base);
    if (!steps || !x.isExactWhole() || x.low < 1) return {};
    const auto first = steps->holding(x.low), last = steps->holding(x.high);
    const double error = steps->relativeErrorUpTo(x.high);
    if (!first || !last || first->index != last->index) return roundedEnclosure(1, base.high, x.isTotal, 0, error);

    const Enclosure within =
        roundedEnclosure(x.low / first->start * (1 - error), x.high / first->start * (1 + error), x.isTotal, 0, error);
    return onGrid(within, first->grid, true);
}

Enclosure encloseWholeFunction(const Traits& function, const Enclosure& x, const Enclosure& y, const Enclosure& z)
{
    if (function.lanes == nullptr || !x.isExactWhole() || !y.isExactWhole() || !z.isExactWhole()) return {};
    const Enclosure range = function.range(x, y, z);
    const double high = function.has(GrowsFast) ? std::min(range.high, largestLane) : range.high;
    if (range.low > high) return {};
    return wholeEnclosure(range.low, high, range.isTotal && high == range.high && x.isTotal && y.isTotal && z.isTotal);
}

} // namespace

double Enclosure::poleMargin() const
{
    const double nearest = std::max(low, -high);
    if (nearest > 4 * error) return nearest - 2 * error;
    // A smaller margin would lose fewer lanes, but leave the others with a larger error.
    return showsWholeValues() ? gap / 2 : std::max(4 * error, size() * 0x1p-12) + 0x1p-900;
}

Enclosure wholeEnclosure(double low, double high, bool isTotal)
{
    return std::max(-low, high) < wholeLimit ? onGrid({low, high, isTotal}, 1, true) : Enclosure{};
}

Enclosure encloseTruth(bool isSurelyTrue, bool isSurelyFalse, bool isTotal)
{
    return wholeEnclosure(isSurelyTrue ? 1 : 0, isSurelyFalse ? 0 : 1, isTotal);
}

Enclosure enclose(Operation operation, const Enclosure& x, const Enclosure& y, const Enclosure& z)
{
    using enum Operation;
    switch (operation) {
    case Add: return encloseSum(x, y);
    case Negate: return encloseNegation(x);
    case Multiply: return encloseProduct(x, y);
    case Divide: return encloseQuotient(x, y);
    case Power: return enclosePower(x, y);
    case Remainder: return encloseRemainder(x, y, z);
    case ProductRemainder:
        if (!x.isExactWhole() || !y.isExactWhole() || z.high > 0x1p48) return {};
        return wholeEnclosure(0, z.high - 1, x.isTotal && y.isTotal);
    case IsNegative: return encloseTruth(x.high < 0, x.low >= 0, x.isTotal);
    case IsZero: return encloseTruth(x.size() == 0, x.low > 0 || x.high < 0, x.isTotal);
    case Floor: return encloseFloor(x);
    case Abs: return encloseAbs(x);
    case Min: {
        Enclosure least = encloseEither(x, y);
        least.high = std::min(x.high, y.high);
        return least;
    }
    case Sqrt: return encloseSquareRoot(x);
    case Exp: return encloseExponential(x);
    case Log:
    case Log2: return encloseLogarithm(x, operation == Log2);
    case Sin:
    case Cos: return encloseWave(x, operation == Cos);
    case SinPi:
    case CosPi: return encloseWaveOfHalfTurns(x, operation == CosPi);
    case Asin: return encloseArcSine(x);
    case Atan: return roundedEnclosure(std::atan(x.low), std::atan(x.high), x.isTotal, x.error, libraryError);
    case Mantissa: return encloseMantissa(x, y);
    default: return encloseWholeFunction(traitsOf(operation), x, y, z);
    }
}

Enclosure encloseChoice(Operation operation, std::span<const std::size_t> operands, HeapRange heaps,
                        std::span<const Enclosure> all)
{
    if (operation == Operation::Cycle) {
        const Heap length = std::ssize(operands);
        Enclosure any = all[operands[heaps.first % length]];
        for (Heap i = 1; i < length && i <= heaps.last - heaps.first; ++i)
            any = encloseEither(any, all[operands[(heaps.first + i) % length]]);
        return any;
    }
    const Enclosure& condition = all[operands[0]];
    if (!condition.isKnown()) return {};
    if (condition.isTotal && (condition.low > 0 || condition.high < 0)) return all[operands[1]];
    if (condition.isTotal && condition.size() == 0) return all[operands[2]];
    Enclosure either = encloseEither(all[operands[1]], all[operands[2]]);
    either.isTotal = either.isTotal && condition.isTotal;
    return either;
}

} // namespace grundyscope::formulas
