#pragma once

#include "core/base/progress.h"
#include "core/games/move.h"
#include "core/rules/rule.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace grundyscope {

/// Asks for the moves that bring one heap to a given value.
struct Target {
    std::size_t heap = 0; ///< Its place among the heaps.
    Heap size = 0;
    HeapRange options; ///< The sizes that a move can leave.
    Nimber value = 0;
    Heap splitOf = 0; ///< As in an OptionRun. Only for values that climb.
};

/// The values of the heaps of one game, up to the largest heap that it was made for. Immutable.
class HeapValues {
public:
    virtual ~HeapValues() = default;

    virtual Nimber valueOf(Heap heap, const Progress& progress) const = 0;

    /// Most games have no state but 0.
    virtual Nimber valueInState(Heap heap, Heap /*state*/, const Progress& progress) const
    {
        return valueOf(heap, progress);
    }

    /// The first `most` moves that meet a target, sorted. Requires `targets` sorted by their place.
    virtual std::vector<Move> movesTo(std::span<const Target> targets, std::size_t most,
                                      const Progress& progress) const = 0;

    /// If the values repeat, the number of heaps up to the end of their first period.
    virtual std::optional<Heap> endOfFirstPeriod() const { return std::nullopt; }

    /// Whether they repeat with a saltus. No scan of a run can then stop early, so movesTo() takes every run.
    virtual bool climbs() const { return false; }
};

using HeapValuesPointer = std::shared_ptr<const HeapValues>;

/// What is known of one game's heaps in misère play. g⁻ is the mex value with 1 for a heap with no move.
struct MisereValues {
    Heap boutonUpTo = 0;        ///< Up to here every heap with g = 0 and a move can move to g = 1.
    Heap tameUpTo = 0;          ///< Up to here every pair (g, g⁻) is (0, 1), (1, 0) or (k, k).
    Heap cappedUpTo = -1;       ///< Up to here `capped` answers.
    HeapValuesPointer capped{}; ///< g⁻ where that is 0 or 1, else above 1. May be none under Bouton's condition.
};

struct PlayValues {
    HeapValuesPointer normal;
    MisereValues misere{}; ///< Only if they were asked for.
};

/// Appends the moves that leave one of `sizes`, smallest take first, while there are fewer than `most`.
void appendMoves(std::vector<Move>& moves, const Target& target, HeapRange sizes, std::size_t most);

/// Merges `others` into `moves`, both sorted, and keeps the first `most`.
void mergeMoves(std::vector<Move>& moves, std::span<const Move> others, std::size_t most);

} // namespace grundyscope
