#pragma once

#include "core/base/wide_heap.h"
#include "core/games/heap_values.h"
#include "core/sequence/series/series.h"

namespace grundyscope {

/// The values between two lines, as runs of heaps with one value. Both ends of a heap's options only move up, so the
/// value can change only where an end meets the start of a run, a move appears or vanishes, or there is an edit.
/// Each such heap is one step of the work.
class ValueRuns final : public HeapValues {
public:
    /// The bounds of every heap with no edit, before clamping. Their slopes lie within 0..1.
    struct Lines {
        Shape::Linear min;
        Shape::Linear max;
    };

    /// A few tenths of a second.
    static constexpr Heap mostSteps = 2'000'000;

    /// A heap with no move has 0 for g, 1 for g⁻.
    ValueRuns(Rule rule, const Lines& lines, Term valueWithNoMove, Heap largestHeap, Heap steps,
              const Progress& progress);

    /// The largest heap that it was made for, unless the steps ran out before.
    Heap knownUpTo() const { return knownUpTo_; }
    WideHeap end() const { return WideHeap{knownUpTo_} + 1; }

    /// The same game's g⁻.
    std::shared_ptr<const ValueRuns> misere(const Progress& progress) const;

    /// A heap above `heap` before which the value does not change.
    WideHeap endOfCappedValue(Heap heap) const;

    Nimber valueOf(Heap heap, const Progress&) const override { return values_[runAt(heap)]; }
    std::vector<Move> movesTo(std::span<const Target> targets, std::size_t most,
                              const Progress& progress) const override;

private:
    Heap runAt(Heap heap) const;
    Bounds takesOnLines(Heap heap) const;
    WideHeap nextChange(Heap heap, Bounds takes, HeapRange runsInReach) const;

    Rule rule_;
    Lines lines_;
    Heap knownUpTo_;
    std::vector<Heap> firsts_; ///< Of each run.
    std::vector<Term> values_;
};

} // namespace grundyscope
