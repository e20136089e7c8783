#pragma once

#include "core/analysis/proof/game_lemmas.h"
#include "core/formula/exact/real.h"
#include "core/formula/expression.h"

namespace grundyscope::proofs {

/// An expression with no parameters, at an n of any size. It is worked out by the evaluator of formulas, and so does
/// not rest on the translation that proofs do. Throws InputError if it has no value, or asks for a heap that is
/// negative or out of reach.
formulas::Real farValueOf(const formulas::Expression& expression, const mpz_class& n, KnownGame& game);

/// Looks for an n at which a condition fails. Each that it gives has been evaluated exactly.
class Refuter {
public:
    /// Only n ≥ first count.
    Refuter(const formulas::Expression& expression, mpz_class first, KnownGame& game);

    /// The least of these n at which it fails, as far as the allowance goes.
    std::optional<mpz_class> among(std::vector<mpz_class> heaps, std::int64_t allowance);

    /// Among powers, the losing heaps or the steps of a staircase, the numbers in the condition, and their neighbours.
    /// `claim`, if there is one, tells which n make such heaps.
    std::optional<mpz_class> probe(const Condition* claim, std::int64_t allowance);

    /// A failure no larger than the one given. If all n from some n on fail, it is as a rule that n.
    mpz_class lowered(mpz_class failure);

    /// At a few n of each size up to 10⁴⁰.
    std::optional<mpz_class> spotCheck();

    /// None if it has no value there, or takes more than the allowance.
    std::optional<bool> truthAt(const mpz_class& n, std::int64_t allowance);

private:
    std::array<std::vector<mpz_class>, 3> landmarks(std::int64_t allowance);

    const formulas::Expression& expression_;
    mpz_class first_;
    KnownGame& game_;
    std::optional<mpz_class> largest_; ///< Some functions are too slow beyond.
};

} // namespace grundyscope::proofs
