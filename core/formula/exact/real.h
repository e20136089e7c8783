#pragma once

#include "core/base/limits.h"
#include "core/formula/exact/interval.h"
#include "core/formula/operations.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace grundyscope::formulas {

struct Infinite {
    int sign = 1;
};

/// A fraction for as long as it can be one; then an interval around the true value.
using Real = std::variant<mpq_class, Interval, Infinite>;

/// For each node of an expression, its value if it is one of the largest parts without n and has a value.
using Constants = std::vector<std::optional<Real>>;

/// Null unless it is a fraction.
inline const mpq_class* fractionIn(const Real& x)
{
    return std::get_if<mpq_class>(&x);
}

inline const mpq_class* fractionIn(const std::optional<Real>& x)
{
    return x ? fractionIn(*x) : nullptr;
}

inline const mpq_class* wholeIn(const std::optional<Real>& x)
{
    return fractionIn(x) != nullptr && fractionIn(x)->get_den() == 1 ? fractionIn(x) : nullptr;
}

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

/// The precision at which a value is first tried.
constexpr long usualBits = 128;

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

    /// Where floor() or a comparison cannot settle its question, it gives an interval around both answers, and says so
    /// here.
    const std::optional<TooFewBits>& leftOpen() const { return leftOpen_; }

    /// An operation on real numbers, from its first and last operand.
    Real apply(Operation operation, const Real& x, const Real& y) const;

    static Real negate(const Real& x);
    Real add(const Real& x, const Real& y) const;
    Real divide(const Real& x, const Real& y) const;

    /// What is known of a number that is one of the two.
    Real either(const Real& x, const Real& y) const;

    /// −1, 0 or 1.
    int sign(const Real& x) const;
    int compare(const Real& x, const Real& y) const;

    Real floor(const Real& x) const;

    /// Throws NoResult unless x is a whole number.
    mpz_class whole(const Real& x) const;

    /// Refuses a number with too many digits. A long fraction of modest size goes on as an interval,
    /// and an interval of one point as a fraction.
    Real withinLimit(Real x) const;

    Interval enclose(const Real& x) const;

private:
    Real multiply(const Real& x, const Real& y) const;
    Real power(const Real& base, const Real& exponent) const;
    Real powerOfPositive(const Real& base, const Real& exponent) const;
    Real least(const Real& x, const Real& y) const;
    bool isLeftOpen(const Real& x, const Real& y) const;

    mpfr_prec_t bits_;
    mutable std::optional<TooFewBits> leftOpen_;
};

} // namespace grundyscope::formulas
