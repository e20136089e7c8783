#include "core/formula/exact/real.h"

#include "core/base/whole_number.h"
#include "core/formula/exact/big_whole.h"

#include <limits>
#include <stdexcept>
#include <utility>

namespace grundyscope::formulas {
namespace {

/// The sign of an infinity, or 0.
int infinitySign(const Real& x)
{
    const auto* infinite = std::get_if<Infinite>(&x);
    return infinite != nullptr ? infinite->sign : 0;
}

std::size_t bitsOf(const mpz_class& x)
{
    return mpz_sizeinbase(x.get_mpz_t(), 2);
}

const mpz_class& leastTooLong()
{
    static const mpz_class number("1" + std::string(limits::numberDigits, '0'));
    return number;
}

Interval intervalBetween(const mpz_class& low, const mpz_class& high, mpfr_prec_t bits)
{
    Interval interval(bits);
    mpfr_set_z(interval.low, low.get_mpz_t(), MPFR_RNDD);
    mpfr_set_z(interval.high, high.get_mpz_t(), MPFR_RNDU);
    return interval;
}

/// The one number in an interval, unless it has more or that would be a long fraction.
std::optional<mpq_class> onlyPointOf(const Interval& x)
{
    if (mpfr_equal_p(x.low, x.high) == 0) return std::nullopt;
    if (mpfr_zero_p(x.low) == 0 && mpfr_get_exp(x.low) < -fineBits) return std::nullopt;
    mpq_class point;
    mpfr_get_q(point.get_mpq_t(), x.low);
    return point;
}

TooFewBits doubtAbout(const Interval& x)
{
    return {x.isNarrowerThan(-fineBits)};
}

mpq_class mantissaOf(const Real& number, const Real& factor)
{
    const mpq_class* base = fractionIn(factor);
    if (base == nullptr || *base <= 1) throw NoResult{"needs a fraction above 1 as its first number, such as 2 or 3/2"};
    const mpq_class* x = fractionIn(number);
    if (x == nullptr || *x < 1) throw NoResult{"starts at n = 1"};

    const double exponent = std::floor(std::log(x->get_d()) / std::log1p(mpq_class(*base - 1).get_d()));
    constexpr double mostBits = 1 << 20;
    if (!(exponent * static_cast<double>(mpz_sizeinbase(base->get_num_mpz_t(), 2)) < mostBits))
        throw NoResult{"has too many octaves below this heap: choose a factor further from 1", true};
    mpq_class power;
    mpz_pow_ui(power.get_num_mpz_t(), base->get_num_mpz_t(), static_cast<unsigned long>(exponent));
    mpz_pow_ui(power.get_den_mpz_t(), base->get_den_mpz_t(), static_cast<unsigned long>(exponent));
    mpq_class mantissa = *x / power;
    while (mantissa < 1) mantissa *= *base;
    while (mantissa >= *base) mantissa /= *base;
    return mantissa;
}

} // namespace

NoResult tooManyDigits()
{
    return {"has more than " + withCommas(limits::numberDigits) + " digits, the limit for a number", true};
}

std::optional<mpq_class> exactPower(const mpq_class& base, const mpq_class& exponent)
{
    if (std::max<mpz_class>(abs(exponent.get_num()), exponent.get_den()) > bigOf(mostNumberBits)) return std::nullopt;

    // Returns whether the root is whole, and the power short enough.
    const auto raise = [&](mpz_class& part) {
        const unsigned long times = mpz_get_ui(exponent.get_num_mpz_t());
        if (mpz_root(part.get_mpz_t(), part.get_mpz_t(), exponent.get_den().get_ui()) == 0) return false;
        if ((bitsOf(part) - 1) * times > mostNumberBits) return false;
        mpz_pow_ui(part.get_mpz_t(), part.get_mpz_t(), times);
        return true;
    };
    mpq_class result = base;
    if (!raise(result.get_num()) || !raise(result.get_den())) return std::nullopt;
    return exponent < 0 ? mpq_class(1 / result) : result;
}

mpz_class floorOf(const mpq_class& x)
{
    mpz_class result;
    mpz_fdiv_q(result.get_mpz_t(), x.get_num_mpz_t(), x.get_den_mpz_t());
    return result;
}

double nearestDouble(const Real& x)
{
    if (infinitySign(x) != 0) return infinitySign(x) * std::numeric_limits<double>::infinity();
    return mpfr_get_d(RealArithmetic(128).enclose(x).low, MPFR_RNDN);
}

Interval RealArithmetic::enclose(const Real& x) const
{
    return fractionIn(x) != nullptr ? Interval(*fractionIn(x), bits_) : std::get<Interval>(x);
}

Real RealArithmetic::apply(Operation operation, const Real& x, const Real& y) const
{
    using enum Operation;
    const int infinity = infinitySign(x);
    switch (operation) {
    case Add: return add(x, y);
    case Subtract: return add(x, negate(y));
    case Multiply: return multiply(x, y);
    case Divide: return divide(x, y);
    case Modulo:
        if (infinity != 0 || infinitySign(y) != 0) throw NoResult{"takes a remainder with infinity"};
        return add(x, negate(multiply(y, floor(withinLimit(divide(x, y))))));
    case Power: return power(x, y);
    case Negate: return negate(x);
    case Less:
    case Equal:
        if (!isLeftOpen(x, y)) return mpq_class(compare(x, y) == (operation == Less ? -1 : 0) ? 1 : 0);
        leftOpen_ = doubtAbout(enclose(add(x, negate(y))));
        return intervalBetween(0, 1, bits_);
    case Floor: return floor(x);
    case Abs: return apply(Max, x, negate(x));
    case Min: return least(x, y);
    case Max: return negate(least(negate(x), negate(y)));
    case Sqrt: // One that is a fraction has shown in its ClosedForm.
        if (sign(x) < 0) throw NoResult{"is the square root of a negative number"};
        return sign(x) == 0 ? Real(mpq_class(0)) : infinity != 0 ? x : Real(applyRising(mpfr_sqrt, enclose(x)));
    case Exp: return infinity > 0 ? x : infinity < 0 ? Real(mpq_class(0)) : Real(applyRising(mpfr_exp, enclose(x)));
    case Log:
    case Log2:
        if (sign(x) <= 0)
            throw NoResult{sign(x) == 0 ? "is the logarithm of zero" : "is the logarithm of a negative number"};
        return infinity != 0 ? x : Real(applyRising(operation == Log ? mpfr_log : mpfr_log2, enclose(x)));
    case Sin:
    case Cos:
        if (infinity != 0) throw NoResult{"has an infinite angle"};
        if (!enclose(x).isNarrowerThan(0)) throw TooFewBits();
        return applyGentle(operation == Sin ? mpfr_sin : mpfr_cos, enclose(x));
    case Asin:
        for (const int end : {-1, 1}) {
            const int beyond = end * compare(x, mpq_class(end));
            if (beyond > 0) throw NoResult{"needs a number from -1 to 1"};
            if (beyond == 0) return multiply(intervalOfPi(bits_), mpq_class(end, 2));
        }
        return applyRising(mpfr_asin, enclose(x));
    case Atan:
        if (infinity != 0) return multiply(intervalOfPi(bits_), mpq_class(infinity, 2));
        return applyRising(mpfr_atan, enclose(x));
    case Mantissa: return mantissaOf(x, y);
    default: throw std::logic_error("no operation on real numbers");
    }
}

Real RealArithmetic::negate(const Real& x)
{
    if (const mpq_class* fraction = fractionIn(x)) return mpq_class(-*fraction);
    return infinitySign(x) != 0 ? Real(Infinite{-infinitySign(x)}) : Real(negated(std::get<Interval>(x)));
}

Real RealArithmetic::add(const Real& x, const Real& y) const
{
    if (fractionIn(x) != nullptr && fractionIn(y) != nullptr) return mpq_class(*fractionIn(x) + *fractionIn(y));
    if (infinitySign(x) * infinitySign(y) < 0) throw NoResult{"takes infinity from infinity"};
    if (infinitySign(x) != 0) return x;
    if (infinitySign(y) != 0) return y;
    return sumOfIntervals(enclose(x), enclose(y));
}

Real RealArithmetic::multiply(const Real& x, const Real& y) const
{
    if (fractionIn(x) != nullptr && fractionIn(y) != nullptr) return mpq_class(*fractionIn(x) * *fractionIn(y));
    if (infinitySign(x) == 0 && infinitySign(y) == 0) return applyAtCorners(mpfr_mul, enclose(x), enclose(y));
    if (sign(x) * sign(y) == 0) throw NoResult{"multiplies infinity by zero"};
    return Infinite{sign(x) * sign(y)};
}

Real RealArithmetic::divide(const Real& x, const Real& y) const
{
    if (sign(y) == 0) throw NoResult{"divides by zero"};
    if (fractionIn(x) != nullptr && fractionIn(y) != nullptr) return mpq_class(*fractionIn(x) / *fractionIn(y));
    if (infinitySign(x) != 0 && infinitySign(y) != 0) throw NoResult{"divides infinity by infinity"};
    if (infinitySign(x) != 0) return Infinite{sign(x) * sign(y)};
    if (infinitySign(y) != 0) return mpq_class(0);
    return applyAtCorners(mpfr_div, enclose(x), enclose(y));
}

Real RealArithmetic::power(const Real& base, const Real& exponent) const
{
    if (fractionIn(exponent) != nullptr && *fractionIn(exponent) == 0) return mpq_class(1);
    const int baseSign = sign(base);
    if (baseSign > 0) return powerOfPositive(base, exponent);
    if (baseSign == 0) {
        if (sign(exponent) < 0) throw NoResult{"divides by zero"};
        return mpq_class(sign(exponent) == 0 ? 1 : 0);
    }

    // A negative base has whole powers and odd roots.
    const Real rounded = fractionIn(exponent) != nullptr ? exponent : floor(exponent);
    const mpq_class* fraction = fractionIn(rounded);
    if (std::holds_alternative<Interval>(rounded)) throw doubtAbout(enclose(exponent));
    if (fraction == nullptr || compare(exponent, rounded) != 0 || fraction->get_den() % 2 == 0)
        throw NoResult{"is a power of a negative number, and not real"};
    const Real size = powerOfPositive(negate(base), rounded);
    return fraction->get_num() % 2 == 0 ? size : negate(size);
}

Real RealArithmetic::powerOfPositive(const Real& base, const Real& exponent) const
{
    if (infinitySign(base) != 0 || infinitySign(exponent) != 0) {
        const int growth = compare(base, mpq_class(1)) * sign(exponent);
        return growth > 0 ? Real(Infinite{}) : Real(mpq_class(growth == 0 ? 1 : 0));
    }
    if (fractionIn(base) != nullptr && fractionIn(exponent) != nullptr)
        if (auto exact = exactPower(*fractionIn(base), *fractionIn(exponent))) return *exact;

    const Interval logarithm = applyRising(mpfr_log, enclose(base));
    return applyRising(mpfr_exp, applyAtCorners(mpfr_mul, logarithm, enclose(exponent)));
}

Real RealArithmetic::least(const Real& x, const Real& y) const
{
    // Two intervals that overlap need no decision.
    if ((std::holds_alternative<Interval>(x) && std::holds_alternative<Interval>(y)) || isLeftOpen(x, y))
        return leastOfIntervals(enclose(x), enclose(y));
    const int order = compare(x, y);
    return order < 0 || (order == 0 && fractionIn(x) != nullptr) ? x : y;
}

Real RealArithmetic::either(const Real& x, const Real& y) const
{
    if (infinitySign(x) != 0 || infinitySign(y) != 0) throw TooFewBits();
    Interval both(bits_);
    mpfr_min(both.low, enclose(x).low, enclose(y).low, MPFR_RNDD);
    mpfr_max(both.high, enclose(x).high, enclose(y).high, MPFR_RNDU);
    return both;
}

int RealArithmetic::sign(const Real& x) const
{
    if (const mpq_class* fraction = fractionIn(x)) return sgn(*fraction);
    if (infinitySign(x) != 0) return infinitySign(x);

    const auto& interval = std::get<Interval>(x);
    if (interval.isPositive()) return 1;
    if (interval.isNegative()) return -1;
    if (mpfr_zero_p(interval.low) == 0 || mpfr_zero_p(interval.high) == 0) throw doubtAbout(interval);
    return 0;
}

bool RealArithmetic::isLeftOpen(const Real& x, const Real& y) const
{
    if (infinitySign(x) != 0 || infinitySign(y) != 0) return false;
    const Real difference = add(x, negate(y));
    const auto* interval = std::get_if<Interval>(&difference);
    return interval != nullptr && !interval->isPositive() && !interval->isNegative() && !onlyPointOf(*interval);
}

int RealArithmetic::compare(const Real& x, const Real& y) const
{
    if (infinitySign(x) != 0 && infinitySign(x) == infinitySign(y)) return 0;
    return sign(add(x, negate(y)));
}

Real RealArithmetic::floor(const Real& x) const
{
    if (const mpq_class* fraction = fractionIn(x)) return mpq_class(floorOf(*fraction));
    if (infinitySign(x) != 0) return x;

    const auto& interval = std::get<Interval>(x);
    mpz_class least;
    mpz_class most;
    mpfr_get_z(least.get_mpz_t(), interval.low, MPFR_RNDD);
    mpfr_get_z(most.get_mpz_t(), interval.high, MPFR_RNDD);
    if (interval.excludesHigh && mpfr_integer_p(interval.high) != 0) --most;
    if (least >= most) return mpq_class(most);
    leftOpen_ = doubtAbout(interval);
    return intervalBetween(least, most, bits_);
}

mpz_class RealArithmetic::whole(const Real& x) const
{
    if (infinitySign(x) != 0) throw NoResult{"needs whole numbers, not infinity"};
    const Real below = floor(x);
    if (fractionIn(below) == nullptr) throw doubtAbout(enclose(x));
    if (compare(x, below) != 0) throw NoResult{"needs whole numbers, not a fraction"};
    return fractionIn(below)->get_num();
}

Real RealArithmetic::withinLimit(Real x) const
{
    if (const mpq_class* fraction = fractionIn(x)) {
        if (bitsOf(fraction->get_num()) < mostNumberBits && bitsOf(fraction->get_den()) <= mostNumberBits) return x;
        if (abs(*fraction) >= leastTooLong()) throw tooManyDigits();
        if (bitsOf(fraction->get_den()) > mostNumberBits) return enclose(x);
    } else if (const auto* interval = std::get_if<Interval>(&x)) {
        const auto isTooLong = [](const BigFloat& end) {
            if (mpfr_regular_p(end) == 0) return mpfr_zero_p(end) == 0;
            return std::cmp_greater(mpfr_get_exp(end), mostNumberBits);
        };
        if (!isTooLong(interval->low) && !isTooLong(interval->high)) {
            const std::optional<mpq_class> point = onlyPointOf(*interval);
            return point ? Real(*point) : x;
        }
        if (!isTooLong(interval->low) || !isTooLong(interval->high) ||
            mpfr_sgn(interval->low) != mpfr_sgn(interval->high))
            throw TooFewBits();
        throw tooManyDigits();
    }
    return x;
}

} // namespace grundyscope::formulas
