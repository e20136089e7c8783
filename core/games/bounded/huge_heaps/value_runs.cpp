#include "core/games/bounded/huge_heaps/value_runs.h"

#include "core/formula/forms/line.h"
#include "core/games/bounded/huge_heaps/shortcuts.h"
#include "core/games/mex/option_counts.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace grundyscope {
namespace {

/// The least heap from which a take on this line leaves `left` at least.
WideHeap firstLeaving(const Shape::Linear& take, Heap left)
{
    return firstReaching({take.divisor - take.slope, take.divisor - 1 - take.offset, take.divisor}, left);
}

} // namespace

ValueRuns::ValueRuns(Rule rule, const Lines& lines, Term valueWithNoMove, Heap largestHeap, Heap steps,
                     const Progress& progress)
    : rule_(std::move(rule)), lines_(lines), knownUpTo_(largestHeap)
{
    values_.reserve(steps); // So that they stay where the counts read them.
    OptionCounts counts(values_.data());
    HeapRange counted;
    for (WideHeap next = 0; next <= largestHeap; --steps) {
        const auto heap = static_cast<Heap>(next);
        if (steps <= 0) {
            knownUpTo_ = heap - 1;
            break;
        }
        if (steps % 64 == 0) progress.check();

        const WideHeap edit = firstEditAmong(rule_.edits(), {heap, largestHeap});
        const Bounds takes = edit == heap ? rule_.at(heap, progress) : takesOnLines(heap);
        Term value = valueWithNoMove;
        if (takes.hasMove()) {
            // An edit may send the options far away and back.
            constexpr Heap runsPerStep = 16;
            const HeapRange reached{runAt(heap - takes.max), runAt(heap - takes.min)};
            steps -= (std::abs(reached.first - counted.first) + std::abs(reached.last - counted.last)) / runsPerStep;
            counts.moveTo(counted = reached);
            value = counts.mex(std::numeric_limits<Term>::max());
        }
        if (values_.empty() || values_.back() != value) {
            firsts_.push_back(heap);
            values_.push_back(value);
        }
        next = edit == heap ? edit + 1 : std::min(edit, nextChange(heap, takes, counted));
    }
    values_.shrink_to_fit();
}

std::shared_ptr<const ValueRuns> ValueRuns::misere(const Progress& progress) const
{
    return std::make_shared<const ValueRuns>(rule_, lines_, 1, knownUpTo_, 2 * mostSteps, progress);
}

WideHeap ValueRuns::endOfCappedValue(Heap heap) const
{
    const Heap next = runAt(heap) + 1;
    return next < std::ssize(firsts_) ? firsts_[next] : end();
}

std::vector<Move> ValueRuns::movesTo(std::span<const Target> targets, std::size_t most, const Progress& progress) const
{
    std::vector<Move> moves;
    for (const Target& target : targets) {
        progress.check();
        Heap last = target.options.last;
        for (Heap run = runAt(last); last >= target.options.first && moves.size() < most; last = firsts_[run--] - 1)
            if (values_[run] == target.value) appendMoves(moves, target, {firsts_[run], last}, most);
    }
    return moves;
}

Heap ValueRuns::runAt(Heap heap) const
{
    return std::ranges::upper_bound(firsts_, heap) - firsts_.begin() - 1;
}

Bounds ValueRuns::takesOnLines(Heap heap) const
{
    return {static_cast<Heap>(std::clamp<WideHeap>(heightAt(lines_.min, heap), 1, noSuchHeap - 1)),
            static_cast<Heap>(std::clamp<WideHeap>(heightAt(lines_.max, heap), 0, heap))};
}

/// Edits aside, the heaps from `heap` to just before this one have one value. Requires that value to be listed.
WideHeap ValueRuns::nextChange(Heap heap, Bounds takes, HeapRange runsInReach) const
{
    // Neither bound falls, so there is no move until max has reached this min.
    if (!takes.hasMove()) return std::max<WideHeap>(firstReaching(lines_.max, takes.min), takes.min);

    // The heap's own run is out of its reach, so there is a run after each that it reaches.
    const Heap entering = firsts_[runsInReach.last + 1];
    const WideHeap change = std::min(std::max<WideHeap>(firstLeaving(lines_.min, entering), WideHeap{entering} + 1),
                                     firstLeaving(lines_.max, firsts_[runsInReach.first + 1]));

    // A line that is above another at two heaps is so between them. Else moves are sure only until min passes this max.
    const auto areApartAt = [&](Heap at) { return heightAt(lines_.max, at) > heightAt(lines_.min, at); };
    if (areApartAt(heap) && areApartAt(knownUpTo_)) return change;
    return std::min(change, firstReaching(lines_.min, WideHeap{takes.max} + 1));
}

} // namespace grundyscope
