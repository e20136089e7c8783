#pragma once

#include "core/analysis/proof/atoms.h"
#include "core/formula/expression.h"

namespace grundyscope::proofs {

/// The function of the game that a table's name stands for, if the prover has one.
using TableKinds = std::function<std::optional<Kind>(std::string_view name)>;

struct TranslatedCondition {
    Condition holds; ///< It is skipped for a negative heap, or else it has a value and is true.
    Condition isSkipped;
    bool isExact = false;    ///< It is never skipped, and `holds` is true exactly where it is.
    bool isRestated = false; ///< A root, a logarithm or a quotient has been put in whole numbers.
};

/// An expression with no parameters, where the heap is `n`. It may be false where the expression is true, but never
/// the reverse. Throws OutOfReach, naming what the prover's language lacks.
TranslatedCondition translateCondition(const formulas::Expression& expression, const Atom& n, const TableKinds& tables);

struct TranslatedNumber {
    Polynomial value;
    Condition isDefined{};
};

/// The same for a formula with a whole value and no tables.
TranslatedNumber translateNumber(const formulas::Expression& expression, const Atom& n);

} // namespace grundyscope::proofs
