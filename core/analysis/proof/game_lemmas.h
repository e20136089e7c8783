#pragma once

#include "core/analysis/proof/case_prover.h"
#include "core/analysis/proof/far_values.h"

namespace grundyscope::proofs {

/// All that the prover knows of one game. Its lemmas come from the form of its rule, and from a proved period.
/// docs/internals/proofs.md lists them. For one thread, and for no longer than the results live.
class KnownGame {
public:
    KnownGame(const Results& of, const Theorems& theorems, const Progress& progress);
    KnownGame(const KnownGame&) = delete;
    KnownGame& operator=(const KnownGame&) = delete;

    /// The function that a table's name stands for in this game, if the prover has one.
    std::optional<Kind> kindOf(std::string_view table) const;

    /// Whether a recurrence or a period gives that function at every heap.
    bool followsForEver(Kind kind);

    const Results& results;
    Effort effort;
    FarValues values;
    CaseProver prover;

    Sentence formula{};      ///< Says what f is, for the lemmas that name it.
    mpz_class threshold = 0; ///< From this heap on every recurrence holds.
};

} // namespace grundyscope::proofs
