// Maximum Nim whose max never falls and rises seldom, as under a root or a logarithm.
//
// At the rise to level u, the last u + 1 heaps hold the values 0..u once each, and until the next rise they repeat in
// that order. So a value is followed by its distance behind the rise. With w heaps on level u, the distance d becomes
// ((d + w − 1) mod (u + 1)) + 1 at the next rise, and distance 0 is the rise itself, whose value is its level.

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/games/bounded/huge_heaps/max_levels.h"
#include "core/games/bounded/huge_heaps/shortcuts.h"
#include "core/games/listed_values.h"
#include "core/grundy/bound_forms.h"
#include "core/grundy/grundy.h"

#include <algorithm>

namespace grundyscope {
namespace {

/// Requires modulus > 0.
Heap remainderAtLeastZero(WideHeap number, Heap modulus)
{
    const Heap rest = static_cast<Heap>(number) % modulus; // Differences of heaps fit.
    return rest < 0 ? rest + modulus : rest;
}

class SlowMaximumValues final : public Shortcut {
public:
    /// `table` ends at the base: a heap of level u that holds, with the u heaps before it, the values 0..u.
    SlowMaximumValues(Rule rule, MaxLevels rises, SeriesPointer table)
        : rule_(std::move(rule)),
          rises_(std::move(rises)),
          table_(std::move(table)),
          base_(table_->size() - 1),
          baseLevel_(rises_.levelOf(base_)),
          distanceAtBase_(baseLevel_ + 1)
    {
        for (Heap distance = 0; distance <= baseLevel_; ++distance)
            distanceAtBase_.at(table_->at(base_ - distance)) = distance;
    }

    Nimber valueOf(Heap heap, const Progress& progress) const override
    {
        if (heap <= base_) return table_->at(heap);
        Heap level = rises_.levelOf(heap);
        WideHeap rise = riseTo(level);
        Heap distance = remainderAtLeastZero(rise - heap, level + 1);
        for (Heap leaps = 1; distance != 0 && level > baseLevel_; ++leaps) {
            if (leaps % leapsBetweenChecks == 0) progress.check();
            const Heap levels = steadyLevelsDown(level, distance);
            const WideHeap lower = riseTo(level - std::max<Heap>(levels, 1));
            distance = levels > 0 ? distance - levels * rises_.steady()->drift
                                  : remainderAtLeastZero(distance - (rise - lower), level);
            level -= std::max<Heap>(levels, 1);
            rise = lower;
        }
        return level == baseLevel_ ? table_->at(base_ - distance) : level;
    }

    std::vector<Move> movesTo(std::span<const Target> targets, std::size_t most,
                              const Progress& progress) const override
    {
        std::vector<Move> moves;
        for (const Target& target : targets) {
            if (moves.size() == most) break;
            if (target.options.empty() || target.options.last <= base_) continue;

            // After a jump of max, a value can be within reach more than once.
            const Heap lowest = std::max(target.options.first, base_ + 1);
            for (Heap heap = lastWithValue(target.value, target.options.last, progress);
                 heap >= lowest && moves.size() < most;) {
                appendMoves(moves, target, {heap, heap}, most);
                const Heap level = rises_.levelOf(heap);
                if (heap == riseTo(level)) break;
                heap -= level + 1;
            }
        }
        mergeMoves(moves, movesWithin(*table_, targets, most, progress), most);
        return moves;
    }

    /// g⁻ too takes each value once between the last edit and the base, and goes on as g does. That pairs them.
    MisereTail misereTail(const Series& editedMisere, const Progress& progress) const override
    {
        MisereTail tail;
        const Heap first = editedMisere.size();
        if (first > base_) return tail;
        std::vector<Bounds> bounds(base_ + 1 - first);
        rule_.read(first, bounds, progress);

        std::array<Heap, 3> lastWith{-1, -1, -1};
        for (Heap heap = first - bounds.front().max; heap < first; ++heap) lastWith.at(editedMisere.at(heap)) = heap;
        for (Heap heap = first; heap <= base_; ++heap) {
            const Heap lowest = heap - bounds[heap - first].max;
            const Nimber misere = lowest < heap && lastWith[0] < lowest ? 0 : lastWith[1] < lowest ? 1 : 2;
            const Nimber g = table_->at(heap);
            lastWith[misere] = heap;
            if (misere < 2) tail.gWhereMisereIs[misere] = g;
            if (misere != (g < 2 ? 1 - g : 2)) tail.swappedUpTo = std::min(tail.swappedUpTo, heap - 1);
            if ((misere < 2) != (g < 2)) tail.tameUpTo = std::min(tail.tameUpTo, heap - 1);
        }
        return tail;
    }

private:
    static constexpr Heap leapsBetweenChecks = 1 << 16;

    WideHeap riseTo(Heap level) const { return level == baseLevel_ ? base_ : rises_.at(level); }

    Heap firstSteadyLevel() const { return std::max(rises_.steady()->firstLevel, baseLevel_ + 1); }

    // Where the distance just drifts by a constant from level to level, these say for how many levels it does.

    Heap steadyLevelsDown(Heap level, Heap distance) const
    {
        if (!rises_.steady()) return 0;
        const Heap drift = rises_.steady()->drift;
        return std::min(level - firstSteadyLevel(), drift > 0 ? distance / drift : (level - distance) / (1 - drift));
    }

    Heap steadyLevelsUp(Heap level, Heap distance, Heap lastLevel) const
    {
        if (!rises_.steady() || level < firstSteadyLevel() || distance == 0) return 0;
        const Heap drift = rises_.steady()->drift;
        if (drift < 0) return std::min(lastLevel - level, (distance - 1) / -drift);
        return drift > 1 ? std::min(lastLevel - level, (level - distance) / (drift - 1)) : lastLevel - level;
    }

    /// The last heap up to `limit` with this value, or −1. Requires limit > base.
    Heap lastWithValue(Nimber value, Heap limit, const Progress& progress) const
    {
        const Heap lastLevel = rises_.levelOf(limit);
        if (value > lastLevel) return -1;
        Heap level = std::max(value, baseLevel_);
        Heap distance = value > baseLevel_ ? 0 : distanceAtBase_[value];
        WideHeap rise = riseTo(level);
        for (Heap leaps = 1; level < lastLevel; ++leaps) {
            if (leaps % leapsBetweenChecks == 0) progress.check();
            const Heap levels = steadyLevelsUp(level, distance, lastLevel);
            const WideHeap higher = riseTo(level + std::max<Heap>(levels, 1));
            distance = levels > 0 ? distance + levels * rises_.steady()->drift
                                  : remainderAtLeastZero(distance + (higher - rise) - 1, level + 1) + 1;
            level += std::max<Heap>(levels, 1);
            rise = higher;
        }
        return limit - remainderAtLeastZero(limit - rise + distance, level + 1);
    }

    Rule rule_;
    MaxLevels rises_;
    SeriesPointer table_;
    Heap base_;
    Heap baseLevel_;
    std::vector<Heap> distanceAtBase_; ///< By value.
};

} // namespace

ShortcutAttempt slowMaximumValues(const Rule& rule, Heap largestHeap, Heap mostLeaps, const Progress& progress)
{
    const Heap firstUnedited = rule.edits().lastHeap() > 0 ? rule.edits().lastHeap() + 1 : 0;
    if (rule.formula(Bound::Max) == nullptr || firstUnedited > std::min(largestHeap, limits::lastHeap)) return {};

    if (!growthOf(rule.withEdits({}), Bound::Max, progress).neverFalls) return {};
    std::optional<MaxLevels> rises;
    try {
        rises = MaxLevels::of(*rule.formula(Bound::Max), {firstUnedited, largestHeap}, mostLeaps, progress);
    } catch (const InputError&) {
        return {}; // Past the limit of a function, such as primepi.
    }
    if (!rises) return {.obstacle = "its max rises too often, or too unevenly, to be followed that far"};
    if (firstUnedited > 0 && rises->hasJumps()) return {.obstacle = "it has edits, and a max that jumps after them"};

    // The first heap that can move to no edited one.
    Heap base = firstUnedited;
    while (base - rises->levelOf(base) < firstUnedited) {
        progress.check();
        base = firstUnedited + rises->levelOf(base);
        if (base > std::min(largestHeap, limits::lastHeap))
            return {.obstacle = "its edits stay within reach of larger heaps than that"};
    }
    return {
        std::make_shared<const SlowMaximumValues>(rule, std::move(*rises), computeGrundy(rule, base, progress).terms)};
}

} // namespace grundyscope
