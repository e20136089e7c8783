#pragma once

#include "core/sequence/series/series.h"

#include <optional>
#include <string>

namespace grundyscope {

/// From losing heap number `from` + order() on, each is last·(the one before) + earlier·(the one before that) + added.
struct LosingRecurrence {
    Heap last = 1;
    Heap earlier = 0;
    Heap added = 0;
    Heap from = 0;

    Heap order() const { return earlier == 0 ? 1 : 2; }

    /// How many losing heaps, from number `from` on, it takes to fix the coefficients.
    Heap heapsFitted() const { return 2 * order() + 1; }

    /// The factor by which such heaps grow in the long run.
    double growth() const;

    /// "zeros(n+1) = 2*zeros(n) + 2 for n >= 1", which is a conjecture that can be tested.
    std::string condition() const;
};

/// The recurrence of least order, and then of least start, that gives all of `heaps` after that start. At least
/// `leastConfirmed` of them, and as many as it leaves out, must come after those that fix it.
std::optional<LosingRecurrence> guessLosingRecurrence(std::span<const Heap> heaps, Heap leastConfirmed);

/// Whether it gives each later losing heap of `g`, and none within `g` that does not lose. O(size).
bool givesLosingHeaps(const LosingRecurrence& recurrence, const Series& g, const Progress& progress = {});

} // namespace grundyscope
