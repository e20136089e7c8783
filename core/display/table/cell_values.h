#pragma once

#include "core/analysis/conjecture/calculated.h"
#include "core/study/results.h"
#include "core/study/study.h"

namespace grundyscope {

/// What a bound counts as at a heap: min is at least 1, and max within 0..heap.
Heap clampedBound(Bound bound, Heap heap, Heap value);

/// The numbers in the table at one moment, for a job to read. It never mixes new inputs with stale results.
class CellValues {
public:
    CellValues(const Inputs& inputs, ResultsPointer results, std::vector<CalculatedPointer> sequences = {});

    const Edits& edits() const { return input_.edits; }
    Heap lastHeap() const { return lastHeap_; }

    /// As typed if the cell is edited, and else the rule's value. Both throw InputError if that is not known.
    Heap unclamped(Bound bound, Heap heap) const;
    Heap shown(Bound bound, Heap heap) const; ///< The rule's value is clamped, as on screen.

    /// Throws InputError if the results are stale.
    const Results& results() const;

    /// Those of the columns after n − g.
    const std::vector<CalculatedPointer>& sequences() const { return sequences_; }

private:
    RuleInput input_;
    Heap lastHeap_;
    ResultsPointer results_;
    std::vector<CalculatedPointer> sequences_;
    std::optional<Rule> unedited_; ///< None if the results come from other formulas or another script.
    bool termsAreCurrent_ = false;
};

} // namespace grundyscope
