#include "core/formula/forms/rational_range.h"

#include <algorithm>
#include <array>

namespace grundyscope::formulas {
namespace {

constexpr mpfr_prec_t rangeBits = 128;

mpq_class fractionOfEnd(const BigFloat& end)
{
    constexpr long largestExponent = 4096;
    if (mpfr_zero_p(end) != 0) return 0;
    if (mpfr_regular_p(end) == 0 || std::abs(mpfr_get_exp(end)) > largestExponent) throw NothingProved();
    mpq_class fraction;
    mpfr_get_q(fraction.get_mpq_t(), end);
    return fraction;
}

RationalRange shortenedRange(RationalRange x)
{
    const auto isLong = [](const mpq_class& end) {
        return mpz_size(end.get_num_mpz_t()) + mpz_size(end.get_den_mpz_t()) > 12;
    };
    if (isLong(x.low)) x.low = fractionOfEnd(Interval(x.low, rangeBits).low);
    if (isLong(x.high)) x.high = fractionOfEnd(Interval(x.high, rangeBits).high);
    return x;
}

} // namespace

RationalRange RationalRange::around(const Interval& interval)
{
    return {fractionOfEnd(interval.low), fractionOfEnd(interval.high)};
}

Interval RationalRange::interval() const
{
    Interval result(low, rangeBits);
    result.high = Interval(high, rangeBits).high;
    return result;
}

RationalRange operator-(const RationalRange& x)
{
    return {-x.high, -x.low};
}

RationalRange operator+(const RationalRange& x, const RationalRange& y)
{
    return shortenedRange({x.low + y.low, x.high + y.high});
}

RationalRange operator*(const RationalRange& x, const RationalRange& y)
{
    const std::array<mpq_class, 4> corners{x.low * y.low, x.low * y.high, x.high * y.low, x.high * y.high};
    const auto [least, greatest] = std::minmax_element(corners.begin(), corners.end());
    return shortenedRange({*least, *greatest});
}

RationalRange hullOf(const RationalRange& x, const RationalRange& y)
{
    return {std::min(x.low, y.low), std::max(x.high, y.high)};
}

RationalRange reciprocalOf(const RationalRange& x)
{
    if (x.low <= 0 && x.high >= 0) throw NothingProved();
    return {1 / x.high, 1 / x.low};
}

RationalRange logarithmOf(const RationalRange& x)
{
    if (x.low <= 0) throw NothingProved();
    return RationalRange::around(applyRising(mpfr_log, x.interval()));
}

RationalRange exponentialOf(const RationalRange& x)
{
    return RationalRange::around(applyRising(mpfr_exp, x.interval()));
}

RationalRange powerOf(const RationalRange& base, const RationalRange& exponent)
{
    if (!exponent.isWhole() || abs(exponent.low) > 64) return exponentialOf(exponent * logarithmOf(base));
    RationalRange power = RationalRange::exactly(1);
    for (long times = std::abs(exponent.low.get_num().get_si()); times > 0; --times) power = power * base;
    return exponent.low < 0 ? reciprocalOf(power) : power;
}

} // namespace grundyscope::formulas
