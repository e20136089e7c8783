#pragma once

#include "core/formula/exact/big_numbers.h"

#include <optional>
#include <string>

namespace grundyscope::formulas {

/// The exact number rational + ofRoot·√radicand, such as φ.
struct Surd {
    mpq_class rational = 0;
    mpq_class ofRoot = 0;
    unsigned long radicand = 1; ///< Has no square factor, and is above 1 unless ofRoot is 0.

    /// −1, 0 or 1.
    int sign() const;

    Surd negated() const { return {-rational, -ofRoot, radicand}; }

    /// None for 0.
    std::optional<Surd> reciprocal() const;

    /// Such as "2/3", "1/φ²" or "(3 − √2)/4".
    std::string text() const;
};

/// None if x is negative or too long to factor at once.
std::optional<Surd> squareRootOf(const mpq_class& x);

// None if the two have different roots.
std::optional<Surd> sumOf(const Surd& x, const Surd& y);
std::optional<Surd> productOf(const Surd& x, const Surd& y);

} // namespace grundyscope::formulas
