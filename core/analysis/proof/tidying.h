#pragma once

#include "core/analysis/proof/case_prover.h"

namespace grundyscope::proofs {

/// Makes a closed case fit to be read. It drops each fact that is not needed, and puts the rest in an order in which
/// their guards are met. Where a guard is open, it makes a branch for either way. If it throws, the case is still a
/// proof.
void tidy(Case& closed, Solver& solver);

} // namespace grundyscope::proofs
