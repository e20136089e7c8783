#pragma once

#include "core/base/progress.h"
#include "core/play/move.h"
#include "core/rules/rule.h"

#include <memory>
#include <span>
#include <vector>

namespace grundyscope {

/// Asks for the moves that bring one heap to a given value.
struct Target {
    std::size_t heap = 0; ///< Its place among the heaps.
    Heap size = 0;
    HeapRange options; ///< The sizes that a move can leave.
    Nimber value = 0;
};

/// The values of the heaps of one rule, up to the largest heap that it was made for. Immutable.
class HeapValues {
public:
    virtual ~HeapValues() = default;

    virtual Nimber valueOf(Heap heap, const Progress& progress) const = 0;

    /// The first `most` moves that meet a target, sorted. Requires `targets` sorted by their place.
    virtual std::vector<Move> movesTo(std::span<const Target> targets, std::size_t most,
                                      const Progress& progress) const = 0;
};

using HeapValuesPointer = std::shared_ptr<const HeapValues>;

/// Appends the moves that leave one of `sizes`, smallest take first, while there are fewer than `most`.
void appendMoves(std::vector<Move>& moves, const Target& target, HeapRange sizes, std::size_t most);

/// Merges `others` into `moves`, both sorted, and keeps the first `most`.
void mergeMoves(std::vector<Move>& moves, std::span<const Move> others, std::size_t most);

} // namespace grundyscope
