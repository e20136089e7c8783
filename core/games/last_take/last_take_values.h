#pragma once

#include "core/base/heap.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

namespace grundyscope {

/// The values of a game that remembers the last take, by heap and by that take.
/// Along the last take a heap's value changes seldom, so each row is kept as its changes.
class LastTakeValues {
public:
    /// The value from this last take on, up to the next change.
    struct Change {
        std::uint16_t lastTake = 1;
        std::uint16_t value = 0;
    };

    explicit LastTakeValues(Heap largestLastTake) : largestLastTake_(largestLastTake) {}

    /// No move within the table's heaps takes more. For a larger one, ask the values of HeapStates::inState().
    Heap largestLastTake() const { return largestLastTake_; }

    /// Adds the next heap, from 0. Requires changes that rise from a last take of 1.
    void append(std::vector<Change> row) { rows_.push_back(std::move(row)); }

    std::span<const Change> changesOf(Heap heap) const { return rows_[static_cast<std::size_t>(heap)]; }

    /// Requires a heap within 0..N and a last take from 1 to largestLastTake().
    Nimber at(Heap heap, Heap lastTake) const
    {
        return std::prev(std::ranges::upper_bound(changesOf(heap), lastTake, {}, &Change::lastTake))->value;
    }

private:
    Heap largestLastTake_;
    std::vector<std::vector<Change>> rows_;
};

} // namespace grundyscope
