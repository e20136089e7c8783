#pragma once

#include "core/formula/expression.h"

#include <optional>

namespace grundyscope::formulas {

/// A real number as offset + factor · atom. Intervals can never show that sqrt(2)^2 is 2 or log(125, 5) is 3; carrying
/// this form beside them does, so everyday identities are decided. Every rule here is an identity, and a value
/// that fits none simply has no form.
struct ClosedForm {
    struct Atom {
        enum class Kind { Pi, Root, Log, Exp };

        Kind kind = Kind::Pi;
        mpq_class argument{};
        mpq_class order{}; ///< The degree of a root, or the base of a logarithm with 0 for e.

        bool operator==(const Atom&) const = default;
    };

    mpq_class offset{};
    mpq_class factor{}; ///< 0 for a fraction.
    Atom atom{};

    bool isFraction() const { return factor == 0; }
};

/// The form of an operation's value, from those of its first and last operand. None if no rule applies, if the numbers
/// would grow long, or if there is no value.
std::optional<ClosedForm> closedFormOf(Operation operation, const ClosedForm& x, const ClosedForm& y);

} // namespace grundyscope::formulas
