#pragma once

#include "core/base/wide_heap.h"
#include "core/games/heap_values.h"

namespace grundyscope {

/// The values under constant bounds with edits, however wide the bounds are. Without edits they climb by one every
/// min heaps, and start again after min + max. Each edit breaks that staircase into a few more flights, which are
/// worked out a flight at a time until they repeat. With f flights among a heap's options, each costs O(f log f).
class Staircases final : public HeapValues {
public:
    /// `takes` are the bounds of every heap with no edit, before clamping. A heap with no move has 0 for g, 1 for g⁻.
    Staircases(Rule rule, Bounds takes, Nimber valueWithNoMove, Heap largestHeap, const Progress& progress);

    /// The largest heap that it was made for, unless the edits make too many flights to get there in a moment.
    Heap knownUpTo() const { return knownUpTo_; }

    /// From here on the values repeat those min + max heaps before, as far as they are known.
    WideHeap end() const { return flights_.empty() ? 0 : flights_.back().end; }

    /// The same game's g⁻.
    std::shared_ptr<const Staircases> misere(const Progress& progress) const;

    /// A heap above `heap` before which min(value, 2) does not change.
    WideHeap endOfCappedValue(Heap heap) const;

    Nimber valueOf(Heap heap, const Progress& progress) const override;
    std::vector<Move> movesTo(std::span<const Target> targets, std::size_t most,
                              const Progress& progress) const override;

private:
    /// The heaps first..end − 1, whose values climb from `value` by one every `width` heaps.
    struct Flight {
        WideHeap first = 0;
        WideHeap end = 0;
        Nimber value = 0;
        Heap width = 1;

        WideHeap valueAt(WideHeap heap) const { return value + floorQuotient(heap - first, width); }
        WideHeap firstWith(WideHeap wanted) const { return first + (wanted - value) * width; }
        WideHeap stepAfter(WideHeap heap) const { return firstWith(valueAt(heap) + 1); }
    };

    using Flights = std::vector<Flight>;

    Flights::const_iterator flightAt(WideHeap heap) const;
    WideHeap wholePeriodsBelow(Heap heap) const;
    std::vector<HeapRange> valuesOf(WideHeap first, WideHeap last);

    void extend(Nimber valueWithNoMove);
    WideHeap endOfLevel(Heap heap) const;
    WideHeap endOfClimb(Heap heap);
    bool repeats() const;

    Rule rule_;
    Heap min_;
    Heap max_;
    WideHeap period_;
    Heap knownUpTo_;
    Flights flights_;
    std::int64_t flightsRead_ = 0;
};

} // namespace grundyscope
