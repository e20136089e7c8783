#pragma once

#include "core/base/limits.h"
#include "core/formula/exact/interval.h"

#include <optional>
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
struct TooFewBits {
    bool isTie = false; ///< The two numbers agree to `fineBits`. If they are equal, no number of bits will do.
};

/// An interval that is right to this many bits after the point is as good as a number, but for ties.
constexpr long fineBits = 1000;

/// The precision of the parts of a formula that have no n.
constexpr long constantBits = 2 * fineBits + 176;

/// A number of the most digits allowed has this many bits, or one fewer.
constexpr std::size_t mostNumberBits = limits::numberDigits * 3'321'929 / 1'000'000 + 1;

NoResult tooManyDigits();

/// None if the power is no fraction, or too long a one. Requires base > 0.
std::optional<mpq_class> exactPower(const mpq_class& base, const mpq_class& exponent);

mpz_class floorOf(const mpq_class& x);
double nearestDouble(const Real& x);

/// Exact arithmetic on Reals, with intervals of a given precision. Throws NoResult and TooFewBits.
class RealArithmetic {
public:
    explicit RealArithmetic(mpfr_prec_t bits) : bits_(bits) {}

    /// Where floor() or hasOrder() cannot settle its question, it gives an interval around both answers, and says so
    /// here.
    const std::optional<TooFewBits>& leftOpen() const { return leftOpen_; }

    Real pi() const { return intervalOfPi(bits_); }

    static Real negate(const Real& x);
    Real add(const Real& x, const Real& y) const;
    Real multiply(const Real& x, const Real& y) const;
    Real divide(const Real& x, const Real& y) const;
    Real modulo(const Real& x, const Real& y) const;
    Real power(const Real& base, const Real& exponent) const;
    Real least(const Real& x, const Real& y) const;
    Real greatest(const Real& x, const Real& y) const;

    /// What is known of a number that is one of the two.
    Real either(const Real& x, const Real& y) const;

    Real squareRoot(const Real& x) const;
    Real exponential(const Real& x) const;
    Real logarithm(UnaryMpfr function, const Real& x) const;
    Real wave(UnaryMpfr function, const Real& x) const;
    Real arcSine(const Real& x) const;
    Real arcTangent(const Real& x) const;

    /// −1, 0 or 1.
    int sign(const Real& x) const;
    int compare(const Real& x, const Real& y) const;

    /// 1 if compare() gives `order`, and else 0.
    Real hasOrder(const Real& x, const Real& y, int order) const;
    Real floor(const Real& x) const;

    /// Throws NoResult unless x is a whole number.
    mpz_class whole(const Real& x) const;

    /// Refuses a number with too many digits. A long fraction of modest size goes on as an interval,
    /// and an interval of one point as a fraction.
    Real withinLimit(Real x) const;

    Interval enclose(const Real& x) const;

private:
    Real powerOfPositive(const Real& base, const Real& exponent) const;
    bool isLeftOpen(const Real& x, const Real& y) const;

    mpfr_prec_t bits_;
    mutable std::optional<TooFewBits> leftOpen_;
};

} // namespace grundyscope::formulas
