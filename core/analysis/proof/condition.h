#pragma once

#include "core/analysis/proof/polynomial.h"

// Each of these settles what is plain, and leaves out what then no longer matters.
namespace grundyscope::proofs {

Condition compared(const Polynomial& left, Relation relation, const Polynomial& right);

inline Condition atMost(const Polynomial& left, const Polynomial& right)
{
    return compared(left, Relation::AtMost, right);
}

inline Condition atLeast(const Polynomial& left, const Polynomial& right)
{
    return compared(left, Relation::AtLeast, right);
}

inline Condition below(const Polynomial& left, const Polynomial& right)
{
    return compared(left, Relation::Less, right);
}

inline Condition equal(const Polynomial& left, const Polynomial& right)
{
    return compared(left, Relation::Equal, right);
}

Condition allOf(const std::vector<Condition>& parts);
Condition anyOf(const std::vector<Condition>& parts);
Condition implies(const Condition& premise, const Condition& conclusion);
Condition iff(const Condition& one, const Condition& other);
Condition negated(const Condition& condition);

/// The same comparison, shown from right to left.
Condition mirrored(Condition comparison);

/// What must all hold for it to hold, without what is plainly true.
std::vector<Condition> conjunctsOf(const Condition& condition);

} // namespace grundyscope::proofs
