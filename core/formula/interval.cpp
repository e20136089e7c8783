#include "core/formula/interval.h"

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
    mpfr_set_q(low, number.get_mpq_t(), MPFR_RNDD);
    mpfr_set_q(high, number.get_mpq_t(), MPFR_RNDU);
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
    return result;
}

Interval applyRising(UnaryMpfr function, const Interval& x)
{
    Interval result(x.bits());
    function(result.low, x.low, MPFR_RNDD);
    function(result.high, x.high, MPFR_RNDU);
    return result;
}

Interval applyRising(BinaryMpfr function, const Interval& x, const Interval& y)
{
    Interval result(x.bits());
    function(result.low, x.low, y.low, MPFR_RNDD);
    function(result.high, x.high, y.high, MPFR_RNDU);
    return result;
}

Interval applyAtCorners(BinaryMpfr function, const Interval& x, const Interval& y)
{
    Interval result(x.bits());
    mpfr_set_inf(result.low, 1);
    mpfr_set_inf(result.high, -1);
    BigFloat corner(x.bits());
    for (const BigFloat* left : {&x.low, &x.high}) {
        for (const BigFloat* right : {&y.low, &y.high}) {
            const bool isRounded = function(corner, *left, *right, MPFR_RNDD) != 0;
            mpfr_min(result.low, result.low, corner, MPFR_RNDD);
            if (isRounded) mpfr_nextabove(corner);
            mpfr_max(result.high, result.high, corner, MPFR_RNDU);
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
