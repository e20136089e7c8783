#pragma once

#include "core/analysis/conjecture/conjecture.h"
#include "core/analysis/proof/prover.h"

namespace grundyscope {

/// Tries to prove a conjecture for all n, or to refute it beyond N, if its verdict on the terms leaves it open.
/// Throws Untested if neither succeeds, and no n up to N tests it.
ConjectureVerdict decideConjecture(ConjectureVerdict onTerms, const ConjectureTest& test, const Scope& scope,
                                   const Progress& progress = {}, Search search = Search::Full);

} // namespace grundyscope
