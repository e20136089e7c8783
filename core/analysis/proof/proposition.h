#pragma once

#include "core/analysis/proof/prover.h"

namespace grundyscope::proofs {

/// A claim as a paper would state it: the game, the names that it uses, and for which n it is made.
Sentence propositionOf(const Claim& claim, const RuleInput& rule, bool maySkip);

} // namespace grundyscope::proofs
