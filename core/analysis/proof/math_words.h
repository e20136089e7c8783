#pragma once

#include "core/analysis/proof/polynomial.h"
#include "core/base/sentence.h"

namespace grundyscope::proofs {

/// As people write it: n − 4⌊n/4⌋ is n mod 4, and 2·2^(n−1) is 2^n.
Sentence wordsOf(const Polynomial& x);
Sentence wordsOf(const Condition& condition);

} // namespace grundyscope::proofs
