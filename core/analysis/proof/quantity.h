#pragma once

#include "core/analysis/proof/atoms.h"
#include "core/analysis/proof/effort.h"

namespace grundyscope::proofs {

/// Whoever knows the part of the text that is at fault names it.
struct NoForm : OutOfReach {
    NoForm() : OutOfReach("the prover cannot reason about it") {}
};

/// A real number on its way into whole numbers: (plain + factor·surd) / divisor. Each operation throws NoForm
/// where the outcome has no such form.
struct Quantity {
    Polynomial plain{};
    Polynomial divisor = 1; ///< Above 0 wherever the number has a value. It is 1 if there is a surd.
    Polynomial factor{};
    Function surd{};       ///< A Root or a Log, here not rounded.
    Polynomial radicand{}; ///< Its operand.

    bool hasSurd() const { return factor != 0; }
    bool isPolynomial() const { return !hasSurd() && divisor == 1; }
    bool isWhole() const { return isPolynomial() && plain.isWhole(); }
    bool isFraction() const { return isPolynomial() && plain.isConstant(); }
    const Polynomial& polynomial() const;
};

Quantity sumOf(const Quantity& x, const Quantity& y);
Quantity productOf(const Quantity& x, const Quantity& y);
Quantity negativeOf(const Quantity& x);
/// Adds what it needs in order to have a value to `needs`, as do the next two.
Quantity ratioOf(const Quantity& x, const Quantity& y, std::vector<Condition>& needs);
Quantity squareRootOf(const Quantity& x, std::vector<Condition>& needs);
Quantity raised(const Quantity& base, const Quantity& exponent, std::vector<Condition>& needs);

/// Requires a whole x ≥ 1.
Quantity binaryLogarithmOf(const Polynomial& x);

/// The number, which needs to be whole.
Polynomial wholeOf(const Quantity& x, std::vector<Condition>& needs);
Polynomial roundedDown(const Quantity& x);

Condition isLess(const Quantity& x, const Quantity& y);
Condition isEqual(const Quantity& x, const Quantity& y);

} // namespace grundyscope::proofs
