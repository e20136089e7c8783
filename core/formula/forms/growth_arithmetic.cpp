// A value and its step are enclosed from those of the operands: the step of a product by the product rule, and that of
// a smooth function by the mean value theorem.

#include "core/formula/forms/growth_arithmetic.h"

#include "core/formula/exact/real.h"

namespace grundyscope::formulas {
namespace {

const Estimate& knownEstimate(const std::optional<Estimate>& estimate)
{
    if (!estimate) throw NothingProved();
    return *estimate;
}

template <class Work> std::optional<Estimate> estimateIfProved(Work work)
{
    try {
        return work();
    } catch (const NothingProved&) {
        return std::nullopt;
    }
}

} // namespace

Growth growthOfConstant(const RationalRange& range)
{
    return {true, Estimate::of(range), Estimate{}, range.isWhole(), true};
}

Growth growthOfNumber(const mpq_class& number)
{
    return growthOfConstant(RationalRange::exactly(number));
}

Growth growthWithin(const RationalRange& range, bool isWhole)
{
    return {true, Estimate::of(range), Estimate::of(range + -range), isWhole};
}

bool GrowthArithmetic::isPositiveIn(const Growth& x) const
{
    return x.value && isPositive(*x.value);
}

bool GrowthArithmetic::isAtLeastZeroIn(const Growth& x) const
{
    return x.value && isAtLeastZero(*x.value);
}

bool GrowthArithmetic::isNeverZero(const Growth& x) const
{
    return isPositiveIn(x) || isPositiveIn(negate(x));
}

Growth GrowthArithmetic::negate(const Growth& x)
{
    return scale(RationalRange::exactly(-1), x);
}

Growth GrowthArithmetic::scale(const RationalRange& factor, const Growth& x)
{
    Growth scaled{.hasValue = true, .isWhole = x.isWhole && factor.isWhole()};
    if (x.value) scaled.value = factor * *x.value;
    if (x.step) scaled.step = factor * *x.step;
    return scaled;
}

Growth GrowthArithmetic::add(const Growth& x, const Growth& y) const
{
    Growth sum{.hasValue = true, .isWhole = x.isWhole && y.isWhole};
    if (x.value && y.value) sum.value = shortened(*x.value + *y.value);
    if (x.step && y.step) sum.step = shortened(*x.step + *y.step);
    return sum;
}

Growth GrowthArithmetic::subtract(const Growth& x, const Growth& y) const
{
    return add(x, negate(y));
}

Growth GrowthArithmetic::multiply(const Growth& x, const Growth& y) const
{
    if (const auto factor = x.constant()) return scale(*factor, y);
    if (const auto factor = y.constant()) return scale(*factor, x);
    return {true, estimateIfProved([&] { return product(knownEstimate(x.value), knownEstimate(y.value)); }),
            estimateIfProved([&] {
                const Estimate nextY = knownEstimate(y.value) + knownEstimate(y.step);
                return timesStep(nextY, x) + timesStep(knownEstimate(x.value), y);
            }),
            x.isWhole && y.isWhole};
}

Growth GrowthArithmetic::divide(const Growth& x, const Growth& y) const
{
    if (const auto divisor = y.constant()) return scale(reciprocalOf(*divisor), x);
    const RationalRange minusOne = RationalRange::exactly(-1);
    return isPositiveIn(y) ? multiply(x, raise(y, minusOne)) : multiply(negate(x), raise(negate(y), minusOne));
}

Growth GrowthArithmetic::raise(const Growth& x, const RationalRange& exponent) const
{
    if (exponent.isWhole() && exponent.low >= 0 && exponent.low <= 8) {
        Growth result = growthOfNumber(1);
        for (int times = 0; times < exponent.low; ++times) result = multiply(result, x);
        return result;
    }
    return {true, power(knownEstimate(x.value), exponent), estimateIfProved([&] {
                return timesStep(exponent * power(onTheWay(x), exponent + RationalRange::exactly(-1)), x);
            })};
}

Growth GrowthArithmetic::logarithmOfGrowth(const Growth& x) const
{
    return {true, logarithm(knownEstimate(x.value)),
            estimateIfProved([&] { return timesStep(power(onTheWay(x), RationalRange::exactly(-1)), x); })};
}

Growth GrowthArithmetic::exponentialOfGrowth(const Growth& x) const
{
    return {true, estimateIfProved([&] { return exponential(knownEstimate(x.value)); }),
            estimateIfProved([&] { return timesStep(exponential(onTheWay(x)), x); })};
}

Growth GrowthArithmetic::floor(const Growth& x) const
{
    if (x.isWhole) return {true, x.value, x.step, true};
    Growth rounded{.hasValue = true, .isWhole = true};
    if (x.value) {
        if (const auto low = least(*x.value)) {
            const mpq_class below = floorOf(*low);
            if (isPositiveIn(subtract(growthOfNumber(below + 1), x))) return growthOfNumber(below);
        }
        rounded.value = *x.value + Estimate::of({-1, 0});
    }
    if (x.step) rounded.step = stepOfFloor(*x.step);
    return rounded;
}

/// Of a value that is x at some heaps and y at the others.
Growth GrowthArithmetic::either(const Growth& x, const Growth& y)
{
    if (!x.hasValue || !y.hasValue) return {};
    return {true, x.value && y.value ? std::optional(hullOf(*x.value, *y.value)) : std::nullopt, std::nullopt,
            x.isWhole && y.isWhole};
}

/// The step of a min or max lies between those of its operands.
Growth GrowthArithmetic::extreme(const Growth& x, const Growth& y) const
{
    Growth result = either(x, y);
    if (x.step && y.step) result.step = hullOf(withPlainSign(*x.step), withPlainSign(*y.step));
    return result;
}

Growth GrowthArithmetic::less(const Growth& x, const Growth& y) const
{
    const Growth gap = subtract(y, x);
    if (isPositiveIn(gap)) return growthOfNumber(1);
    if (isAtLeastZeroIn(negate(gap))) return growthOfNumber(0);
    Growth truth = growthWithin({0, 1}, true);
    if (gap.step && isAtLeastZero(*gap.step)) truth.step = Estimate::of({0, 1});
    if (gap.step && isAtLeastZero(-*gap.step)) truth.step = Estimate::of({-1, 0});
    return truth;
}

/// Rosser and Schoenfeld (1962): x / ln x < π(x) < 1.25506·x / ln x for x ≥ 17.
Growth GrowthArithmetic::primeCount(const Growth& x) const
{
    Growth count{.hasValue = true, .isWhole = true};
    if (isAtLeastZeroIn(subtract(x, growthOfNumber(17))))
        count.value = RationalRange{1, mpq_class(63, 50)} * knownEstimate(divide(x, logarithmOfGrowth(x)).value);
    else if (isAtLeastZeroIn(x))
        count.value = RationalRange{0, 1} * withPlainSign(*x.value);
    if (x.step) count.step = RationalRange{0, 1} * stepOfFloor(*x.step);
    return count;
}

/// Rosser and Schoenfeld again: k·ln k < prime(k) < k·(ln k + ln ln k) for k ≥ 6.
Growth GrowthArithmetic::prime(const Growth& x) const
{
    if (!isPositiveIn(x)) return {};
    if (!isAtLeastZeroIn(subtract(x, growthOfNumber(6)))) return {.hasValue = true, .isWhole = true};
    const Estimate value = RationalRange{1, 2} * withPlainSign(knownEstimate(multiply(x, logarithmOfGrowth(x)).value));
    Growth result{true, value, std::nullopt, true};
    if (x.step && isAtLeastZero(*x.step)) {
        const Growth next{true, *x.value + *x.step};
        result.step = RationalRange{0, 2} * withPlainSign(knownEstimate(multiply(next, logarithmOfGrowth(next)).value));
    }
    return result;
}

Growth GrowthArithmetic::wholeLogarithm(const Growth& x, const Growth& base) const
{
    if (!isPositiveIn(subtract(base, growthOfNumber(1)))) throw NothingProved();
    return floor(divide(logarithmOfGrowth(x), logarithmOfGrowth(base)));
}

/// All numbers between x(n) and x(n + 1).
Estimate GrowthArithmetic::onTheWay(const Growth& x) const
{
    return knownEstimate(x.value) + RationalRange{0, 1} * withPlainSign(knownEstimate(x.step));
}

Estimate GrowthArithmetic::timesStep(const Estimate& factor, const Growth& x) const
{
    return product(withPlainSign(factor), withPlainSign(knownEstimate(x.step)));
}

Estimate GrowthArithmetic::stepOfFloor(const Estimate& step) const
{
    const std::optional<mpq_class> low = least(step);
    const std::optional<mpq_class> high = greatest(step);
    const Estimate loose = step + Estimate::of({-1, 1});
    const Estimate lower = low ? Estimate::of(RationalRange::exactly(floorOf(*low))) : loose;
    const Estimate upper = high ? Estimate::of(RationalRange::exactly(-floorOf(-*high))) : loose;
    return low ? between(lower, upper) : -between(-upper, -lower);
}

} // namespace grundyscope::formulas
