#pragma once

#include "core/base/limits.h"
#include "core/games/heap_values.h"
#include "core/games/options.h"
#include "core/games/variant.h"
#include "core/sequence/series/proved_period.h"
#include "core/sequence/patterns/theorems.h"

#include <memory>
#include <optional>
#include <string>

namespace grundyscope {

class LastTakeValues;

struct GameValues {
    SeriesPointer terms;   ///< g(0)..g(N).
    std::string algorithm; ///< The methods that computed them, in words.

    /// Only of a game that remembers the last take. Its terms are the values before any move.
    std::shared_ptr<const LastTakeValues> byLastTake{};

    /// Only under Variant::Pass: the values once the pass is used, which are the normal ones.
    SeriesPointer withoutPass{};
};

/// What is asked of a game before its heaps are played.
struct PlayRequest {
    Heap largestHeap = 0;
    std::size_t heapCount = 1;
    bool misere = false;
    Heap largestTable = limits::lastHeap; ///< The limit on N of the game's family.
};

/// Numbers that state the rule heap by heap, such as min and max. A CSV has them, and a plot can draw them.
struct RuleColumns {
    std::vector<std::string> names{};

    /// Fills `cells` row by row, for the heaps from `first` on.
    std::function<void(Heap first, std::span<Heap> cells, const Progress&)> read{};
};

/// An impartial game on a heap of counters. Plots, explanations, Play and the game graph know it by this alone.
/// A game must give its values and its options, and may give the rest. Immutable, and safe to share between threads.
/// Any member may throw InputError, where the rule has no meaning at some heap.
class HeapGame {
public:
    virtual ~HeapGame() = default;

    /// g(0)..g(lastHeap): each is the mex of its options, and a split counts as the xor of its two heaps.
    virtual GameValues values(Heap lastHeap, const Progress& progress) const = 0;

    /// Calls `visit` for each run of the heap's options, in the order of their moves, while it returns true.
    virtual void visitOptions(Heap heap, const OptionVisitor& visit, const Progress& progress) const = 0;

    /// A period of g for all heaps, if one can be proved from no more than `mostHeaps` of them.
    virtual std::optional<ProvedPeriod> provedPeriod(Heap /*mostHeaps*/, const Progress&) const { return {}; }

    /// What is proved of the game, whose values up to N are `g`. By default, what provedPeriod() gives.
    virtual Theorems theorems(const SeriesPointer& g, const Progress& progress) const;

    /// The part of theorems() that takes no terms and next to no time. A figure takes its scale and rays from it.
    virtual Theorems quickTheorems() const { return {}; }

    /// A heap up to which `other` is known to have the same moves, and so the same values. At most `lastHeap`.
    virtual Heap lastHeapWithSameMoves(const HeapGame& /*other*/, Heap /*lastHeap*/, const Progress&) const
    {
        return 0;
    }

    /// The values that Play needs. By default they come from a proved period or else a table, and misère is searched.
    /// Throws InputError, with the cause, if the largest heap is too large.
    virtual PlayValues valuesForPlay(const PlayRequest& request, const Progress& progress) const;

    /// For a heap above 0 that has no option. It follows the word "Here".
    virtual std::string whyNoMove(Heap /*heap*/) const { return "the rule allows no move"; }

    virtual RuleColumns columns() const { return {}; }

    /// Its min and max, edits included, if it has a table of them.
    virtual const Rule* bounds() const { return nullptr; }

    /// Whether every take within bounds() is allowed.
    virtual bool allowsAllWithinBounds() const { return false; }

    /// Whether a move can leave two heaps.
    virtual bool splitsHeaps() const { return false; }

    /// Marks the few heaps of `g` that are rare in the sense of the sparse space, if the game has one; else null.
    virtual SeriesPointer rareHeaps(const SeriesPointer& /*g*/, const Progress&) const { return nullptr; }

    /// In decimal digits, the first `count` heaps with a value, or with none the first that bring a new value: if a
    /// theorem gives them at any size. By default a proved period does.
    virtual std::optional<std::vector<std::string>> heapsByTheorem(std::optional<Nimber> value, Heap count,
                                                                   const Progress& progress) const;

    /// Which values values() gives. Play goes by the normal ones all the same.
    virtual Variant variant() const { return Variant::Normal; }

    /// Whether the take before decides a heap's options. visitOptions() then gives those of the first move.
    virtual bool remembersLastTake() const { return false; }

    /// The game whose visitOptions() are those after such a take. Requires remembersLastTake().
    virtual std::shared_ptr<const HeapGame> afterTake(Heap /*take*/) const { return nullptr; }

    /// How to play one heap alone in normal play, where a theorem says it without values; else empty.
    virtual std::string strategyFor(Heap /*heap*/) const { return {}; }

    /// The first `mostRuns` runs of the heap's options.
    OptionList optionsOf(Heap heap, std::size_t mostRuns, const Progress& progress = {}) const;

    /// Whether `move` is legal on a heap of `size`.
    bool allows(const Move& move, Heap size) const;
};

using HeapGamePointer = std::shared_ptr<const HeapGame>;

/// The value of what `move` leaves of a heap of `size`, given valueOf(heap).
template <class ValueOf> Nimber valueAfter(const Move& move, Heap size, ValueOf valueOf)
{
    const Nimber rest = valueOf(size - move.take - move.splitOff);
    return move.splitOff > 0 ? rest ^ Nimber{valueOf(move.splitOff)} : rest;
}

} // namespace grundyscope
