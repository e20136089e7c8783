#pragma once

#include "core/sequence/patterns/period.h"

#include <vector>

namespace grundyscope {

/// A heap n ≥ `from` loses exactly when n mod `modulus` is one of `classes`. Modulus and start are the least.
struct LosingResidues {
    Heap modulus = 1;
    std::vector<Heap> classes{};
    Heap from = 0;
};

/// None with a saltus, or if the period ends only after a million heaps. O(start + length · its divisors).
std::optional<LosingResidues> losingResiduesOf(const Period& period, const std::function<Nimber(Heap)>& valueOf);

} // namespace grundyscope
