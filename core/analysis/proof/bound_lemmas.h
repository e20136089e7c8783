#pragma once

#include "core/analysis/proof/game_lemmas.h"

namespace grundyscope::proofs {

/// The lemmas of min and max: in any restricted Nim, and in Maximum and Minimum Nim.
void learnFromBounds(KnownGame& game, const Rule& rule);

} // namespace grundyscope::proofs
