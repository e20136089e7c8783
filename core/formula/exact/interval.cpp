#include "core/formula/exact/interval.h"

namespace grundyscope::formulas {
namespace {

BigFloat widthOf(const Interval& x)
{
    BigFloat width(32);
    mpfr_sub(width, x.high, x.low, MPFR_RNDU);
    return width;
}

} // namespace

Interval::Interval(const mpq_class& number, mpfr_prec_t bits) : Interval(bits)
{
    excludesLow = mpfr_set_q(low, number.get_mpq_t(), MPFR_RNDD) != 0;
    excludesHigh = mpfr_set_q(high, number.get_mpq_t(), MPFR_RNDU) != 0;
}

bool Interval::isNarrowerThan(long exponent) const
{
    return mpfr_cmp_ui_2exp(widthOf(*this), 1, exponent) < 0;
}

Interval intervalOfPi(mpfr_prec_t bits)
{
    Interval pi(bits);
    mpfr_const_pi(pi.low, MPFR_RNDD);
    mpfr_const_pi(pi.high, MPFR_RNDU);
    return pi;
}

Interval negated(const Interval& x)
{
    Interval result(x.bits());
    mpfr_neg(result.low, x.high, MPFR_RNDD);
    mpfr_neg(result.high, x.low, MPFR_RNDU);
    result.excludesLow = x.excludesHigh;
    result.excludesHigh = x.excludesLow;
    return result;
}

Interval applyRising(UnaryMpfr function, const Interval& x)
{
    Interval result(x.bits());
    result.excludesLow = function(result.low, x.low, MPFR_RNDD) != 0 || x.excludesLow;
    result.excludesHigh = function(result.high, x.high, MPFR_RNDU) != 0 || x.excludesHigh;
    return result;
}

Interval sumOfIntervals(const Interval& x, const Interval& y)
{
    Interval result(x.bits());
    result.excludesLow = mpfr_add(result.low, x.low, y.low, MPFR_RNDD) != 0 || x.excludesLow || y.excludesLow;
    result.excludesHigh = mpfr_add(result.high, x.high, y.high, MPFR_RNDU) != 0 || x.excludesHigh || y.excludesHigh;
    return result;
}

Interval leastOfIntervals(const Interval& x, const Interval& y)
{
    Interval result(x.bits());
    mpfr_min(result.low, x.low, y.low, MPFR_RNDD);
    mpfr_min(result.high, x.high, y.high, MPFR_RNDU);
    result.excludesLow = (x.excludesLow || mpfr_less_p(result.low, x.low) != 0) &&
                         (y.excludesLow || mpfr_less_p(result.low, y.low) != 0);
    result.excludesHigh = (x.excludesHigh && mpfr_lessequal_p(x.high, result.high) != 0) ||
                          (y.excludesHigh && mpfr_lessequal_p(y.high, result.high) != 0);
    return result;
}

Interval applyAtCorners(BinaryMpfr function, const Interval& x, const Interval& y)
{
    Interval result(x.bits());
    mpfr_set_inf(result.low, 1);
    mpfr_set_inf(result.high, -1);
    BigFloat corner(x.bits());
    const auto widen = [&](BigFloat& end, bool& excludesEnd, int outward, bool excludesCorner) {
        const int beyond = mpfr_nan_p(corner) != 0 ? -1 : outward * mpfr_cmp(corner, end);
        if (beyond > 0) mpfr_set(end, corner, MPFR_RNDN);
        if (beyond >= 0) excludesEnd = excludesCorner && (beyond > 0 || excludesEnd);
    };

    // The value moves strictly with one operand as long as the other is not zero.
    const bool movesWithX = y.isPositive() || y.isNegative();
    const bool movesWithY = x.isPositive() || x.isNegative();
    for (const bool isHighX : {false, true}) {
        for (const bool isHighY : {false, true}) {
            const bool isRounded = function(corner, isHighX ? x.high : x.low, isHighY ? y.high : y.low, MPFR_RNDD) != 0;
            const bool isExcluded = isRounded || (movesWithX && (isHighX ? x.excludesHigh : x.excludesLow)) ||
                                    (movesWithY && (isHighY ? y.excludesHigh : y.excludesLow));
            widen(result.low, result.excludesLow, -1, isExcluded);
            if (isRounded) mpfr_nextabove(corner);
            widen(result.high, result.excludesHigh, 1, isExcluded);
        }
    }
    return result;
}

Interval applyGentle(UnaryMpfr function, const Interval& x)
{
    Interval result(x.bits());
    const bool isRounded = function(result.low, x.low, MPFR_RNDD) != 0;
    result.high = result.low;
    if (isRounded) mpfr_nextabove(result.high);

    const BigFloat width = widthOf(x);
    mpfr_sub(result.low, result.low, width, MPFR_RNDD);
    mpfr_add(result.high, result.high, width, MPFR_RNDU);
    return result;
}

} // namespace grundyscope::formulas
