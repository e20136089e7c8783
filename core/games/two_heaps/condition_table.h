#pragma once

#include "core/games/two_heaps/batch_formula.h"

#include <cstdint>
#include <unordered_map>

namespace grundyscope {

/// For a condition on the two letters of an item's ranges alone, as in `gcd(s, t) = 1`. It is the same at every
/// position, so where it holds is found once.
class ConditionTable {
public:
    /// Requires a condition whose value is whole.
    ConditionTable(const formulas::Expression& condition, const std::string& letters, const ParameterValues& parameters,
                   const Progress& progress);

    /// Works it out for a range of the second letter, with that value of the first. Returns false if the range is too
    /// far out, or if the condition has no value somewhere in it.
    bool learn(Heap first, HeapRange range);

    /// The values in a learnt range at which it holds, rising. They last until the next learn().
    std::span<const std::int16_t> holdsAt(Heap first, HeapRange range) const;

private:
    struct Row {
        HeapRange tried{};
        std::vector<std::int16_t> holds{};
        std::vector<std::int16_t> faults{};
    };

    Row rowOf(Heap first, HeapRange range);

    LetterBatch batch_;
    BatchFormula condition_;
    std::unordered_map<Heap, Row> rows_;
    Heap spareEntries_ = 1 << 24;
};

} // namespace grundyscope
