#pragma once

#include "core/formula/interval.h"

#include <string>
#include <variant>

namespace grundyscope::formulas {

struct Infinite {
    int sign = 1;
};

/// A fraction for as long as it can be one; then an interval around the true value.
using Real = std::variant<mpq_class, Interval, Infinite>;

/// Thrown for an operation with no result. `reason` continues its text: "divides by zero".
struct NoResult {
    std::string reason;
    bool isPastLimit = false;
};

/// Thrown when the intervals are too wide to settle a question: the formula must be worked out again with more bits.
struct TooFewBits {};

/// A real number that this many bits after the point cannot tell from a whole number, or from the other side of a
/// comparison, equals it.
constexpr long decidingBits = 1000;

mpz_class floorOf(const mpq_class& x);
double nearestDouble(const Real& x);

/// Exact arithmetic on Reals, with intervals of a given precision. Throws NoResult and TooFewBits.
class RealArithmetic {
public:
    explicit RealArithmetic(mpfr_prec_t bits) : bits_(bits) {}

    Real pi() const { return intervalOfPi(bits_); }

    static Real negate(const Real& x);
    Real add(const Real& x, const Real& y) const;
    Real multiply(const Real& x, const Real& y) const;
    Real divide(const Real& x, const Real& y) const;
    Real modulo(const Real& x, const Real& y) const;
    Real power(const Real& base, const Real& exponent) const;
    Real least(const Real& x, const Real& y) const;
    Real greatest(const Real& x, const Real& y) const;

    Real squareRoot(const Real& x) const;
    Real exponential(const Real& x) const;
    Real logarithm(UnaryMpfr function, const Real& x) const;
    Real wave(UnaryMpfr function, const Real& x) const;
    Real arcSine(const Real& x) const;
    Real arcTangent(const Real& x) const;

    /// −1, 0 or 1.
    static int sign(const Real& x);
    int compare(const Real& x, const Real& y) const;
    static Real floor(const Real& x);

    /// Throws NoResult unless x is a whole number.
    static mpz_class whole(const Real& x);

    /// Refuses a number with too many digits. A long fraction of modest size goes on as an interval.
    Real withinLimit(Real x) const;

    Interval enclose(const Real& x) const;

private:
    Real powerOfPositive(const Real& base, const Real& exponent) const;

    mpfr_prec_t bits_;
};

} // namespace grundyscope::formulas
