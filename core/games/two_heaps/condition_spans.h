#pragma once

#include "core/games/two_heaps/batch_formula.h"

#include <unordered_map>

namespace grundyscope {

/// For a condition on the two letters of an item's ranges alone, as in `abs(s-t) < 3`. It is the same at every
/// position, so where it can hold is found once.
class ConditionSpans {
public:
    /// Requires a condition whose value is whole.
    ConditionSpans(const formulas::Expression& condition, const std::string& letters, const ParameterValues& parameters,
                   const Progress& progress);

    /// The part of a range of the second letter outside which the condition fails, with that value of the first.
    HeapRange narrowed(Heap first, HeapRange range);

private:
    struct Known {
        HeapRange tried{};
        HeapRange open{};
    };

    HeapRange openPartOf(Heap first, HeapRange range);

    LetterBatch batch_;
    BatchFormula condition_;
    std::unordered_map<Heap, Known> byFirst_;
};

} // namespace grundyscope
