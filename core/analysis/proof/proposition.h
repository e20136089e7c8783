#pragma once

#include "core/analysis/proof/prover.h"

namespace grundyscope::proofs {

/// A claim as a paper would state it: the game, the names that it uses, and for which n it is made.
/// With `startsLate`, its `for` sets a least n.
Sentence propositionOf(const Claim& claim, const RuleInput& rule, bool maySkip, bool startsLate);

} // namespace grundyscope::proofs
