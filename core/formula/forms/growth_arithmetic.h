#pragma once

#include "core/formula/forms/growth_form.h"

namespace grundyscope::formulas {

Growth growthOfConstant(const RationalRange& range);
Growth growthOfNumber(const mpq_class& number);
Growth growthWithin(const RationalRange& range, bool isWhole);

/// The operations on what is known of their operands, all of which have a value. They throw NothingProved.
class GrowthArithmetic : protected Estimator {
protected:
    explicit GrowthArithmetic(double firstHeap) : Estimator(firstHeap) {}

    bool isPositiveIn(const Growth& x) const;
    bool isAtLeastZeroIn(const Growth& x) const;
    bool isNeverZero(const Growth& x) const;
    static Growth negate(const Growth& x);
    static Growth scale(const RationalRange& factor, const Growth& x);
    Growth add(const Growth& x, const Growth& y) const;
    Growth subtract(const Growth& x, const Growth& y) const;
    Growth multiply(const Growth& x, const Growth& y) const;
    Growth divide(const Growth& x, const Growth& y) const;
    Growth raise(const Growth& x, const RationalRange& exponent) const;
    Growth logarithmOfGrowth(const Growth& x) const;
    Growth exponentialOfGrowth(const Growth& x) const;
    Growth floor(const Growth& x) const;
    static Growth either(const Growth& x, const Growth& y);
    Growth extreme(const Growth& x, const Growth& y) const;
    Growth less(const Growth& x, const Growth& y) const;
    Growth primeCount(const Growth& x) const;
    Growth prime(const Growth& x) const;
    Growth wholeLogarithm(const Growth& x, const Growth& base) const;

private:
    Estimate onTheWay(const Growth& x) const;
    Estimate timesStep(const Estimate& factor, const Growth& x) const;
    Estimate stepOfFloor(const Estimate& step) const;
};

} // namespace grundyscope::formulas
