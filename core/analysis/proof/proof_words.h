#pragma once

#include "core/analysis/proof/induction.h"
#include "core/analysis/proof/written_proof.h"

namespace grundyscope::proofs {

/// An argument in words, after the lemmas that it cites. `opening` may be empty.
WrittenProof writeOut(const Sentence& proposition, const Sentence& opening, const Argument& argument,
                      const Sentence& formula);

} // namespace grundyscope::proofs
