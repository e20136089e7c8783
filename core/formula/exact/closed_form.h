#pragma once

#include "core/formula/expression.h"

#include <optional>

namespace grundyscope::formulas {

/// A real number as offset + factor · atom. Intervals can never show that sqrt(2)^2 is 2 or log(125, 5) is 3; carrying
/// this form beside them does, so everyday identities are decided. Every rule here is an identity, and a value
/// that fits none simply has no form.
struct ClosedForm {
    struct Atom {
        enum class Kind { Pi, OverPi, Root, Log, Exp };

        Kind kind = Kind::Pi;
        mpq_class argument{};
        mpq_class order{}; ///< The degree of a root, or the base of a logarithm with 0 for e.

        bool operator==(const Atom&) const = default;
    };

    mpq_class offset{};
    mpq_class factor{}; ///< 0 for a fraction.
    Atom atom{};

    bool isFraction() const { return factor == 0; }
    bool hasSquareRoot() const { return !isFraction() && atom.kind == Atom::Kind::Root && atom.order == 2; }

    /// A multiple of an atom, with nothing added.
    bool isPure(Atom::Kind kind) const { return !isFraction() && offset == 0 && atom.kind == kind; }
};

/// The form of an operation's value, from those of its first and last operand. None if no rule applies, if the numbers
/// would grow long, or if there is no value.
std::optional<ClosedForm> closedFormOf(Operation operation, const ClosedForm& x, const ClosedForm& y);

/// Such as "2/3", "1/φ²", "(3 − √2)/4" or "2/(3π)". Empty unless it has no more than one square root, of a short
/// number, or is a positive multiple of π, e or their reciprocals.
std::string textOf(const ClosedForm& x);

} // namespace grundyscope::formulas
