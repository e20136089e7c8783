#pragma once

#include "core/formula/expression.h"
#include "core/formula/forms/estimate.h"

namespace grundyscope::formulas {

/// What the form of one node proves at every heap from a first one on. It holds of the true real numbers:
/// where two of them cannot be told apart, nothing is claimed.
struct Growth {
    bool hasValue = false; ///< A finite one. Nothing else is known without it.
    std::optional<Estimate> value{};
    std::optional<Estimate> step{}; ///< Of value(n + 1) − value(n).
    bool isWhole = false;
    bool changesRarely = false;        ///< The heaps at which it changes have density 0.
    std::optional<NodeIndex> chosen{}; ///< The operand that it equals, of a min, max, abs or condition.

    /// The range of a value that is the same at every heap.
    std::optional<RationalRange> constant() const;
};

Growth growthOfConstant(const RationalRange& range);
Growth growthOfNumber(const mpq_class& number);
Growth growthWithin(const RationalRange& range, bool isWhole);

/// The operations of the language on what is known of their operands, all of which have a value.
class GrowthArithmetic : public Estimator {
public:
    using Estimator::Estimator;

    bool isPositiveIn(const Growth& x) const;
    bool isAtLeastZeroIn(const Growth& x) const;
    bool isNeverZero(const Growth& x) const;
    static Growth negate(const Growth& x);
    static Growth scale(const RationalRange& factor, const Growth& x);
    Growth add(const Growth& x, const Growth& y) const;
    Growth subtract(const Growth& x, const Growth& y) const;
    Growth multiply(const Growth& x, const Growth& y) const;
    Growth divide(const Growth& x, const Growth& y) const;
    Growth remainder(const Growth& x, const Growth& y) const;
    Growth raise(const Growth& x, const RationalRange& exponent) const;
    Growth logarithmOfGrowth(const Growth& x) const;
    Growth binaryLogarithm(const Growth& x) const;
    Growth exponentialOfGrowth(const Growth& x) const;
    Growth floor(const Growth& x) const;

    /// Of a value that is x at some heaps and y at the others.
    static Growth either(const Growth& x, const Growth& y);

    Growth extreme(const Growth& x, const Growth& y) const;
    Growth less(const Growth& x, const Growth& y) const;
    static Growth wave(const Growth& x);
    Growth primeCount(const Growth& x) const;
    Growth prime(const Growth& x) const;
    Growth wholeLogarithm(const Growth& x, const Growth& base) const;

private:
    /// All numbers between x(n) and x(n + 1).
    Estimate onTheWay(const Growth& x) const;

    Estimate timesStep(const Estimate& factor, const Growth& x) const;
    Estimate stepOfFloor(const Estimate& step) const;
};

} // namespace grundyscope::formulas
