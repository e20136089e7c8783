#pragma once

#include "core/base/heap.h"
#include "core/formula/expression.h"
#include "core/formula/prime_table.h"
#include "core/formula/real.h"

#include <optional>

namespace grundyscope::formulas {

/// Works out an expression with GMP and MPFR, a heap at a time: about a microsecond on fractions, some tens on
/// real numbers. Requires an expression with no parameters. For one thread.
class ExactEvaluator {
public:
    ExactEvaluator(const Expression& expression, PrimeTable& primes, Progress progress);

    /// The value of `node` at a heap, with intervals of at least `bits` bits.
    /// Throws InputError if it has none; the message names the heap if one is given.
    Real evaluate(NodeIndex node, std::optional<Heap> heap, mpfr_prec_t bits = 128);

    /// The simplified() value of a node without n, for the shortcuts that need it once. None if it has no value.
    std::optional<Real> constant(NodeIndex node);

private:
    void fill(NodeIndex target, Heap heap, const RealArithmetic& arithmetic);
    std::optional<NodeIndex> missingOperand(const Node& node, Heap heap) const;
    NodeIndex chosenOperand(const Node& node, Heap heap) const;
    Real apply(const Node& node, Heap heap, const RealArithmetic& arithmetic);
    mpz_class countPrimes(const Real& x);

    const Expression& expression_;
    PrimeTable& primes_;
    Progress progress_;

    /// Those of nodes without n are kept from heap to heap, for as long as the precision stays.
    std::vector<std::optional<Real>> values_;
    std::vector<NodeIndex> varying_;
    mpfr_prec_t bits_ = 0;
    std::vector<NodeIndex> pending_;
};

} // namespace grundyscope::formulas
