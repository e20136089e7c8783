#pragma once

// Encloses a function of n at every heap from some first one on, by a sum such as [1/2, 1]·n + [−3, 0]·√n.
// The scales are products of powers of n, L = ln n + 3 and M = ln L. All three exceed or equal 1, and each outgrows
// every power of the next. So the largest scale decides how a sum ends, and the others are bounded against it.

#include "core/formula/forms/rational_range.h"

#include <array>
#include <map>
#include <optional>

namespace grundyscope::formulas {

/// The exponents of n, L and M.
using Exponents = std::array<mpq_class, 3>;

/// At each heap, the function is the sum of these scales with some coefficients from their ranges.
struct Estimate {
    std::map<Exponents, RationalRange> terms{}; ///< Without terms that are exactly 0.

    /// A constant times a scale.
    static Estimate of(const RationalRange& constant, const Exponents& scale = {});
    static Estimate ofHeap() { return of(RationalRange::exactly(1), {1, 0, 0}); }

    void add(const Exponents& scale, const RationalRange& coefficient);

    /// None if it has a term that depends on n.
    std::optional<RationalRange> constant() const;

    bool tendsToInfinity() const;
    bool isBoundedAbove() const;

    /// It is o(n).
    bool isSmallBesideHeap() const { return terms.empty() || terms.rbegin()->first < Exponents{1, 0, 0}; }
};

Estimate operator-(const Estimate& x);
Estimate operator+(Estimate x, const Estimate& y);
Estimate operator-(const Estimate& x, const Estimate& y);
Estimate operator*(const RationalRange& factor, const Estimate& x);

/// Of a function that lies between x and y at each heap, in either order.
Estimate hullOf(const Estimate& x, const Estimate& y);

/// Of a function that is at least `lower` and at most `upper`.
Estimate between(const Estimate& lower, const Estimate& upper);

/// The operations on estimates that depend on the first heap. They throw NothingProved.
class Estimator {
public:
    explicit Estimator(double firstHeap) : firstHeap_(firstHeap) {}

    bool isPositive(const Estimate& x) const { return termBelow(x).coefficient > 0; }
    bool isAtLeastZero(const Estimate& x) const { return termBelow(x).coefficient >= 0; }
    std::optional<mpq_class> least(const Estimate& x) const;
    std::optional<mpq_class> greatest(const Estimate& x) const;

    /// If x has one sign, a coarser estimate whose every term has it, so that products and hulls keep it.
    Estimate withPlainSign(const Estimate& x) const;

    /// With its smallest terms merged, so that long formulas take linear time.
    Estimate shortened(Estimate x) const;

    Estimate product(const Estimate& x, const Estimate& y) const;
    Estimate power(const Estimate& base, const RationalRange& exponent) const;
    Estimate logarithm(const Estimate& x) const;
    Estimate exponential(Estimate x) const;

private:
    struct Term {
        Exponents scale{};
        mpq_class coefficient = 0;
    };

    Term termBelow(const Estimate& x) const;
    Term termAbove(const Estimate& x) const;

    /// A number that smaller / larger never passes.
    mpq_class largestRatio(const Exponents& smaller, const Exponents& larger) const;

    double firstHeap_;
};

} // namespace grundyscope::formulas
