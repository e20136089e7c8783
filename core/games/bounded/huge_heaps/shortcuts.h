#pragma once

// Values for heaps up to 2⁶³ − 1. Each stands in a file of its own.

#include "core/base/wide_heap.h"
#include "core/games/listed_values.h"
#include "core/grundy/grundy.h"
#include "core/sequence/series/stored_series.h"

#include <array>
#include <limits>
#include <string_view>

namespace grundyscope {

/// Misère play past the table, where g alone decides whether g⁻ is 0, 1 or more.
/// Unless an edit changes that, g⁻ swaps the values 0 and 1.
struct MisereTail {
    std::array<Nimber, 2> gWhereMisereIs{1, 0};          ///< −1 for a g⁻ that does not occur.
    Heap swappedUpTo = std::numeric_limits<Heap>::max(); ///< Up to here g⁻ swaps 0 and 1.
    Heap tameUpTo = std::numeric_limits<Heap>::max();    ///< Up to here g and g⁻ are below 2 at the same heaps.
};

/// A table of the first heaps, which reaches the last edit at least, and a theorem for all later ones.
class Shortcut : public HeapValues {
public:
    explicit Shortcut(SeriesPointer table) : table_(std::move(table)) {}

    const SeriesPointer& table() const { return table_; }

    Nimber valueOf(Heap heap, const Progress& progress) const final
    {
        return heap < table_->size() ? table_->at(heap) : valuePastTable(heap, progress);
    }

    std::vector<Move> movesTo(std::span<const Target> targets, std::size_t most, const Progress& progress) const final
    {
        std::vector<Move> moves;
        for (Target target : targets) {
            if (moves.size() == most) break;
            progress.check();
            target.options.first = std::max(target.options.first, table_->size());
            if (!target.options.empty()) appendMovesPastTable(moves, target, most, progress);
        }
        mergeMoves(moves, movesWithin(*table_, targets, most, progress), most);
        return moves;
    }

    /// Takes min(g⁻, 2) for the heaps of the table.
    virtual MisereTail misereTail(const Series&, const Progress&) const { return {}; }

    virtual Nimber valuePastTable(Heap heap, const Progress& progress) const = 0;
    /// As appendMoves(), for a target whose options all lie past the table.
    virtual void appendMovesPastTable(std::vector<Move>& moves, const Target& target, std::size_t most,
                                      const Progress& progress) const = 0;

private:
    SeriesPointer table_;
};

using ShortcutPointer = std::shared_ptr<const Shortcut>;

/// g(0)..g(last edit): the part of a rule that no shortcut covers. With no edits it is g(0) alone.
inline SeriesPointer editedValues(const Rule& rule, const Progress& progress)
{
    // A position may have 10⁵ rules, and a table for each would cost more than all the rest.
    static const SeriesPointer emptyHeapAlone = makeSeries(std::vector<Term>{0});
    return rule.edits().empty() ? emptyHeapAlone : computeGrundy(rule, rule.edits().lastHeap(), progress).terms;
}

/// Or noSuchHeap.
inline WideHeap firstEditAmong(const Edits& edits, HeapRange heaps)
{
    WideHeap first = noSuchHeap;
    for (const Bound bound : {Bound::Min, Bound::Max})
        if (const auto found = edits.of(bound, heaps); !found.empty())
            first = std::min<WideHeap>(first, found.front().heap);
    return first;
}

/// Takes of min..max from every heap: g(n) = floor((n mod (min + max)) / min). O(1) a heap. Requires no edits.
ShortcutPointer constantValues(const Rule& rule, Bounds takes);

/// Maximum Nim whose max is `line` past the last edit, by Levine's recurrence. Requires a slope within 0..1.
/// A table up to the last edit, then a descent for each heap and an ascent for each move.
ShortcutPointer linearMaximumValues(const Rule& rule, const Shape::Linear& line, const Progress& progress);

/// Minimum Nim whose min is `line` past the last edit. Requires a slope within 0..1.
/// A table up to the last edit and one ascent, then O(log n) a heap.
ShortcutPointer linearMinimumValues(const Rule& rule, const Shape::Linear& line, Heap largestHeap,
                                    const Progress& progress);

struct ShortcutAttempt {
    ShortcutPointer values{};
    std::string_view obstacle{}; ///< Why there are none, if the rule is of the right kind.
};

/// Maximum Nim whose max is proved never to fall past the last edit, if a heap takes at most `mostLeaps`:
/// one for each value of max, or a few dozen in all under a square root.
ShortcutAttempt slowMaximumValues(const Rule& rule, Heap largestHeap, Heap mostLeaps, const Progress& progress);

} // namespace grundyscope
