#pragma once

#include "core/base/wide_heap.h"
#include "core/formula/rounded_formula.h"

#include <optional>
#include <vector>

namespace grundyscope {

/// The heaps at which a max that never falls reaches each level. A jump is spread over the next heaps, a level
/// to each, which leaves the values of Maximum Nim as they are.
class MaxLevels {
public:
    /// From `firstLevel` on, the width of level u is `drift` more than a multiple of u + 1, as under a square root.
    struct Steady {
        Heap firstLevel = 0;
        Heap drift = 0;
    };

    /// Over `heaps`, of which the first counts as a rise. None if a walk over all levels takes more than
    /// `mostLeaps`. Requires that the max in force never falls.
    static std::optional<MaxLevels> of(const RoundedFormula& max, HeapRange heaps, Heap mostLeaps,
                                       const Progress& progress);

    /// Requires a level from that of the first heap to that of the last.
    WideHeap at(Heap level) const;

    /// O(log levels).
    Heap levelOf(Heap heap) const;

    bool hasJumps() const { return hasJumps_; }
    const std::optional<Steady>& steady() const { return steady_; }

private:
    bool solveRoot(const RoundedFormula& max, FormulaReader& reader, Heap mostLeaps);
    bool searchEach(FormulaReader& reader, Heap lastHeap, Heap mostLeaps);
    WideHeap polynomialAt(Heap level) const;

    Heap firstHeap_ = 0;
    HeapRange levels_;
    bool hasJumps_ = false;
    std::optional<Steady> steady_;

    std::vector<WideHeap> listed_; ///< By level, from the first. Empty under a root.

    // Under a root, level v ≥ firstSolved_ begins at max(v + lead_, floor(numerator_(v) / divisor_)).
    std::vector<WideHeap> numerator_; ///< From the highest power down.
    WideHeap divisor_ = 1;
    Heap firstSolved_ = 0;
    WideHeap lead_ = 0;
};

} // namespace grundyscope
