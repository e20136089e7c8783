#pragma once

#include "core/sequence/patterns/sequence.h"
#include "core/sequence/series/series.h"

#include <optional>
#include <string>

namespace grundyscope {

/// How far g(n) = a(n + shift) + add holds, from the first heap that both sides have.
struct Comparison {
    static constexpr Heap farthestShift = 3;
    static constexpr Heap fewestTerms = 3;

    Heap shift = 0;
    Nimber add = 0;
    HeapRange agreeing{};                  ///< The heaps before the first difference.
    std::optional<Heap> firstDifference{}; ///< A heap.

    /// What was compared, where that is not g: the formula "n − g(n)", or words that end in the index, as
    /// "losing heap k" does.
    std::string term = "g(n)";
    std::string index = "n";

    bool hasTooFewTerms() const { return !firstDifference && agreeing.size() < fewestTerms; }
    bool agrees() const { return !firstDifference && !hasTooFewTerms(); }
};

/// The longest agreement under the shifts −3..3; of equally long ones, that with the smallest shift. O(overlap).
Comparison compareWithSequence(const Series& g, const Sequence& sequence, const Progress& progress = {});

} // namespace grundyscope
