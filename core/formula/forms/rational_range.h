#pragma once

#include "core/formula/exact/interval.h"

namespace grundyscope::formulas {

/// Thrown where a proof cannot go on: a sign is not known, or a number is too long to follow.
struct NothingProved {};

/// A real number known to lie in low..high. Unlike an Interval it keeps short fractions exact, so n/3 + 2n/3 is n.
/// What is not exact is rounded outward. Operations throw NothingProved.
struct RationalRange {
    mpq_class low = 0;
    mpq_class high = 0;

    static RationalRange exactly(const mpq_class& number) { return {number, number}; }
    static RationalRange around(const Interval& interval);

    bool isExact() const { return low == high; }
    bool isWhole() const { return isExact() && low.get_den() == 1; }
    bool is(long number) const { return isExact() && low == number; }

    Interval interval() const;
};

RationalRange operator-(const RationalRange& x);
RationalRange operator+(const RationalRange& x, const RationalRange& y);
RationalRange operator*(const RationalRange& x, const RationalRange& y);
RationalRange hullOf(const RationalRange& x, const RationalRange& y);
RationalRange reciprocalOf(const RationalRange& x);
RationalRange logarithmOf(const RationalRange& x);
RationalRange exponentialOf(const RationalRange& x);

/// Of a positive base.
RationalRange powerOf(const RationalRange& base, const RationalRange& exponent);

} // namespace grundyscope::formulas
