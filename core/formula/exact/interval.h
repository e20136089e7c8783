#pragma once

#include "core/formula/exact/big_numbers.h"

namespace grundyscope::formulas {

/// An MPFR number that owns its digits.
class BigFloat {
public:
    explicit BigFloat(mpfr_prec_t bits) { mpfr_init2(value_, bits); }
    BigFloat(const BigFloat& other) : BigFloat(mpfr_get_prec(other)) { mpfr_set(value_, other, MPFR_RNDN); }
    BigFloat& operator=(BigFloat other)
    {
        mpfr_swap(value_, other);
        return *this;
    }
    ~BigFloat() { mpfr_clear(value_); }

    operator mpfr_ptr() { return value_; }
    operator mpfr_srcptr() const { return value_; }

private:
    mpfr_t value_;
};

/// A real number known to lie in low..high. Every operation rounds outward.
struct Interval {
    explicit Interval(mpfr_prec_t bits) : low(bits), high(bits) {}
    Interval(const mpq_class& number, mpfr_prec_t bits);

    mpfr_prec_t bits() const { return mpfr_get_prec(low); }

    bool isPositive() const { return mpfr_sgn(low) > 0 || (mpfr_zero_p(low) != 0 && excludesLow); }
    bool isNegative() const { return mpfr_sgn(high) < 0 || (mpfr_zero_p(high) != 0 && excludesHigh); }

    /// Whether high − low < 2^exponent.
    bool isNarrowerThan(long exponent) const;

    BigFloat low;
    BigFloat high;

    /// Whether the number is known to differ from that end. So 3 − exp(−2000) is below 3 at any precision.
    bool excludesLow = false;
    bool excludesHigh = false;
};

using UnaryMpfr = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
using BinaryMpfr = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

Interval intervalOfPi(mpfr_prec_t bits);
Interval negated(const Interval& x);

/// For a function that rises strictly on x.
Interval applyRising(UnaryMpfr function, const Interval& x);

Interval sumOfIntervals(const Interval& x, const Interval& y);
Interval leastOfIntervals(const Interval& x, const Interval& y);

/// For a product or a quotient, whose extremes lie at the corners.
Interval applyAtCorners(BinaryMpfr function, const Interval& x, const Interval& y);

/// For a function whose slope stays within ±1: sine, cosine.
Interval applyGentle(UnaryMpfr function, const Interval& x);

} // namespace grundyscope::formulas
