#pragma once

#include "core/games/heap_game.h"

#include <cstdint>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

namespace grundyscope {

/// Each size in each game has a number: that of the game's empty heap, plus the size.
/// Where a game remembers the last take, that is the heap before any move, and the others are numbered as they are met.
using HeapNumber = std::uint32_t;

/// The options of the heaps that a search meets, asked of their games when first needed.
class NumberedHeaps {
public:
    /// Returns the number of the game's empty heap. Requires that afterTake() has not been called.
    HeapNumber add(const HeapGame& game, Heap largestHeap);

    std::size_t size() const { return slots_.size(); }
    std::size_t runCount() const { return runs_.size(); }

    /// What it has cost to work out the moves after each last take, in steps of a search.
    std::size_t stepsSpent() const { return stepsPerLastTake * byLastTake_.size(); }

    /// Valid until the next call.
    std::span<const OptionRun> optionsOf(HeapNumber heap, const Progress& progress)
    {
        if (!slots_[heap].isKnown) learn(heap, progress);
        const Slot& slot = slots_[heap];
        return std::span(runs_).subspan(slot.firstRun, slot.endRun - slot.firstRun);
    }

    /// These two require that the heap's options have been asked for.
    Heap sizeOf(HeapNumber heap) const { return slots_[heap].size; }
    HeapNumber leftOf(HeapNumber heap, const Move& move, const Progress& progress)
    {
        const auto left = static_cast<HeapNumber>(slots_[heap].fresh - move.take - move.splitOff);
        return slots_[heap].remembers ? afterTake(left, move.take, progress) : left;
    }

    /// The heap of the same size and game as `fresh`, after such a take. Takes that leave it the same moves share a
    /// number, as all large ones do in Fibonacci Nim.
    HeapNumber afterTake(HeapNumber fresh, Heap take, const Progress& progress);

private:
    struct Slot {
        HeapNumber fresh = 0; ///< The heap of this size before any move.
        std::uint32_t size = 0;
        std::uint32_t firstRun = 0;
        std::uint32_t endRun = 0;
        bool isKnown = false;
        bool remembers = false;
    };

    /// Binding and evaluating a formula takes about as long as this many look-ups.
    static constexpr std::size_t stepsPerLastTake = 1000;

    void learn(HeapNumber heap, const Progress& progress);
    Slot slotWithOptions(HeapNumber fresh, Heap lastTake, const Progress& progress);

    std::map<HeapNumber, const HeapGame*> games_; ///< By the number of their empty heap.
    std::vector<Slot> slots_;
    std::vector<OptionRun> runs_;
    std::unordered_map<std::uint64_t, HeapNumber> byLastTake_;
    std::map<std::vector<Heap>, HeapNumber> byOptions_;
};

} // namespace grundyscope
