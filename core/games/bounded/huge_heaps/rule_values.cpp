#include "core/games/bounded/huge_heaps/rule_values.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/whole_number.h"
#include "core/formula/forms/line.h"
#include "core/games/listed_values.h"
#include "core/grundy/grundy.h"
#include "core/grundy/repeating_bounds.h"
#include "core/rules/bound_reader.h"

#include <fmt/format.h>

#include <limits>

namespace grundyscope {
namespace {

using Line = Shape::Linear;

std::optional<Line> asLine(const Shape& shape)
{
    if (const auto constant = constantOf(shape)) return Line{0, *constant, 1};
    return shape.linear;
}

bool hasSlopeWithinOne(const std::optional<Line>& line)
{
    return line && line->slope >= 0 && line->slope <= line->divisor;
}

// A line keeps to one side of another between two heaps if it does so at both.

bool allowsTakingOne(const Shape& min, Heap largestHeap)
{
    const std::optional<Line> line = asLine(min);
    return (min.periodic && min.periodic->largest <= 1) ||
           (line && heightAt(*line, 1) <= 1 && heightAt(*line, largestHeap) <= 1);
}

bool allowsTakingAll(const Shape& max, Heap largestHeap)
{
    const std::optional<Line> line = asLine(max);
    return max.atLeastHeap || (line && heightAt(*line, 1) >= 1 && heightAt(*line, largestHeap) >= largestHeap);
}

/// Whether one table costs less than a descent for every heap. A descent ends at each step with chance `slope`.
bool tableBeatsDescents(const Line& max, Heap largestHeap, std::size_t heapCount)
{
    if (max.slope == 0 || largestHeap > limits::lastHeap / 4) return false;
    const WideHeap steps = std::min<WideHeap>(max.divisor / max.slope, heightAt(max, largestHeap));
    constexpr int termsPerStep = 4;
    constexpr Heap termsToStartTable = 100'000;
    return steps * termsPerStep * static_cast<WideHeap>(heapCount) > largestHeap + termsToStartTable;
}

/// The takes from every heap that has no edit, if they are the same for all but for the clamp to the heap.
std::optional<Bounds> constantBoundsOf(const Rule& rule)
{
    const std::optional<Line> min = asLine(rule.shape(Bound::Min));
    const std::optional<Line> max = asLine(rule.shape(Bound::Max));
    if (!min || !max || min->slope != 0 || max->slope != 0) return std::nullopt;
    return Bounds{std::max<Heap>(1, static_cast<Heap>(heightAt(*min, 0))), static_cast<Heap>(heightAt(*max, 0))};
}

ShortcutPointer shortcutFor(const Rule& rule, Heap largestHeap, std::size_t heapCount, const Progress& progress)
{
    if (rule.edits().lastHeap() > limits::lastHeap) return nullptr;
    const Shape min = rule.shape(Bound::Min);
    const Shape max = rule.shape(Bound::Max);
    const std::optional<Line> minLine = asLine(min);
    const std::optional<Line> maxLine = asLine(max);

    if (const auto takes = constantBoundsOf(rule); takes && rule.edits().empty()) return constantValues(rule, *takes);
    if (allowsTakingAll(max, largestHeap) && hasSlopeWithinOne(minLine))
        return linearMinimumValues(rule, *minLine, largestHeap, progress);
    if (allowsTakingOne(min, largestHeap) && hasSlopeWithinOne(maxLine) &&
        !tableBeatsDescents(*maxLine, largestHeap, heapCount))
        return linearMaximumValues(rule, *maxLine, progress);
    return nullptr;
}

/// Tried where its leaps cost less than a table, or some seconds if there can be no table.
ShortcutAttempt slowShortcutFor(const Rule& rule, Heap largestHeap, std::size_t heapCount, const Progress& progress)
{
    constexpr Heap quickTable = 2'000'000;
    constexpr Heap mostLeapsForOne = 4'000'000;
    if (largestHeap <= quickTable || !allowsTakingOne(rule.shape(Bound::Min), largestHeap)) return {};
    const Heap leaps = std::min(largestHeap, limits::lastHeap) / 4 / std::max<Heap>(1, static_cast<Heap>(heapCount));
    ShortcutAttempt attempt = slowMaximumValues(rule, largestHeap, std::min(leaps, mostLeapsForOne), progress);
    if (!attempt.obstacle.empty() && leaps < mostLeapsForOne && largestHeap > limits::lastHeap &&
        slowMaximumValues(rule, largestHeap, mostLeapsForOne, progress).values)
        attempt.obstacle = "its max rises too often to be followed that far for so many heaps";
    return attempt;
}

StaircasesPointer staircasesFor(const Rule& rule, Heap largestHeap, const Progress& progress)
{
    const std::optional<Bounds> takes = constantBoundsOf(rule);
    if (!takes) return nullptr;

    // Many short periods below the last edit are quicker as a table.
    const WideHeap period = WideHeap{takes->min} + std::max<Heap>(0, takes->max);
    if (period < 1000 && rule.edits().lastHeap() > 1000 * period) return nullptr;
    auto staircases = std::make_shared<const Staircases>(rule, *takes, 0, largestHeap, progress);
    return staircases->knownUpTo() == largestHeap ? std::move(staircases) : nullptr;
}

/// Null unless the bounds are two lines that allow runs of one value. It gives up sooner where a table can be made.
ValueRunsPointer valueRunsFor(const Rule& rule, Heap largestHeap, const Progress& progress)
{
    const std::optional<Line> min = asLine(rule.shape(Bound::Min));
    const std::optional<Line> max = asLine(rule.shape(Bound::Max));
    if (!hasSlopeWithinOne(min) || !hasSlopeWithinOne(max) || largestHeap <= heapsInInstantTable ||
        allowsTakingOne(rule.shape(Bound::Min), largestHeap) || constantBoundsOf(rule))
        return nullptr;
    constexpr Heap termsPerStep = 500;
    const Heap steps = std::min(largestHeap / termsPerStep, ValueRuns::mostSteps);
    return std::make_shared<const ValueRuns>(rule, ValueRuns::Lines{*min, *max}, 0, largestHeap, steps, progress);
}

Rule withoutEditsAbove(const Rule& rule, Heap heap)
{
    if (rule.edits().lastHeap() <= heap) return rule;
    const HeapRange above{heap + 1, std::numeric_limits<Heap>::max()};
    return rule.withEdits(rule.edits().without(Bound::Min, above).without(Bound::Max, above));
}

Heap heapsForPeriod(const Rule& rule)
{
    return std::clamp<Heap>(rule.edits().lastHeap(), 0, limits::lastHeap - mostHeapsForPeriod) + mostHeapsForPeriod;
}

InputError tooLargeForTable(const Rule& rule, Heap heap, std::string_view obstacle)
{
    const bool repeats = (rule.shape(Bound::Min).periodic && rule.shape(Bound::Max).periodic) ||
                         repeatingBoundsOf(rule, heapsForPeriod(rule));
    std::string cause = "only constant or periodic bounds, lines with slopes from 0 to 1 and numbers below 2^63, and "
                        "Maximum Nim under a root or a logarithm have a shortcut";
    if (!obstacle.empty()) cause = obstacle;
    if (repeats) cause = fmt::format("no period shows in its first {} heaps", withCommas(heapsForPeriod(rule)));
    if (constantBoundsOf(rule)) cause = "its edits are too many to follow, and " + cause;
    if (rule.edits().lastHeap() > limits::lastHeap) cause = "no shortcut passes an edit beyond that";
    if (cause == obstacle) // The shortcut may still reach a smaller heap.
        return InputError(fmt::format("under this rule a heap of {} is too large: {}; any up to {} can be played",
                                      withCommas(heap), cause, withCommas(limits::lastHeap)));
    return InputError(fmt::format("under this rule a heap can be at most {}, not {}: {}", withCommas(limits::lastHeap),
                                  withCommas(heap), cause));
}

} // namespace

RuleValues valuesFor(const Rule& rule, Heap largestHeap, std::size_t heapCount, const Progress& progress)
{
    const Rule inPlay = withoutEditsAbove(rule, largestHeap);
    if (const ShortcutPointer shortcut = shortcutFor(inPlay, largestHeap, heapCount, progress))
        return {inPlay, largestHeap, shortcut, shortcut};
    if (const StaircasesPointer staircases = staircasesFor(inPlay, largestHeap, progress))
        return {inPlay, largestHeap, staircases, staircases};

    if (largestHeap > heapsInInstantTable)
        if (const auto period = provePeriodOfBounds(inPlay, std::min(largestHeap, heapsForPeriod(inPlay)), progress))
            return {inPlay, largestHeap, periodicValues(*period), *period};

    const ShortcutAttempt slow = slowShortcutFor(inPlay, largestHeap, heapCount, progress);
    if (slow.values) return {inPlay, largestHeap, slow.values, slow.values};

    const ValueRunsPointer runs = valueRunsFor(inPlay, largestHeap, progress);
    if (runs && runs->knownUpTo() == largestHeap) return {inPlay, largestHeap, runs, runs};

    if (largestHeap > limits::lastHeap) {
        // A bound with no value has no shortcut either, and is the fault to name.
        std::vector<Bounds> firstBounds(1024);
        inPlay.read(0, firstBounds, progress);
        throw tooLargeForTable(inPlay, largestHeap,
                               runs ? "its values change too often to be followed that far" : slow.obstacle);
    }
    const SeriesPointer table = computeGrundy(inPlay, largestHeap, progress).terms;
    return {inPlay, largestHeap, tableValues(table), table};
}

} // namespace grundyscope
