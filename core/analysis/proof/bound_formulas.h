#pragma once

#include "core/analysis/proof/case_prover.h"
#include "core/analysis/proof/far_values.h"

namespace grundyscope::proofs {

/// The hypotheses of the lemmas. Each is shown from the formulas of min and max, for all heaps from some heap on that
/// lies past the last edit.
class BoundFormulas {
public:
    /// Throws OutOfReach if no heap lies past the last edit.
    BoundFormulas(const Rule& edited, CaseProver& prover);

    std::optional<FarValues::FarBound> min, max; ///< As far as they bound the moves.
    Bound named = Bound::Max;                    ///< The bound whose formula is f.
    Polynomial formula;
    std::optional<Shape::Linear> line; ///< The same, if it is a line with a fraction for its slope.
    Heap lowest = 0; ///< The least x of which a lemma may speak. It is 1 where f(−1) may have no value.

    Polynomial f(const Polynomial& heap) const;

    /// What min(x) or max(x) reads. An edit that changes no move may still change that.
    std::optional<FarValues::FarBound> asRead(Bound bound) const;

    /// The heap from which f is that of Maximum Nim or of Minimum Nim, as `named` says. Requires a min and a max.
    std::optional<Heap> regularFrom();

    bool isUnbounded();
    /// Whether x − f(x) is unbounded.
    bool leavesEverMore();
    bool isSquareRoot() const;

private:
    bool isShownFrom(const Condition& condition, const mpz_class& least);
    std::optional<Heap> firstHeapFrom(const Condition& condition);

    CaseProver& prover_;
    Heap lastEdit_;
    Heap unedited_ = 0; ///< From here on no edit changes a move.
    Polynomial x_ = lemmaX();
};

} // namespace grundyscope::proofs
