#include "core/play/rule_values.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/whole_number.h"
#include "core/grundy/grundy.h"
#include "core/play/listed_values.h"
#include "core/play/wide_heap.h"

#include <fmt/format.h>

#include <limits>

namespace grundyscope {
namespace {

using Line = Shape::Linear;

std::optional<Line> lineOf(const Shape& shape)
{
    if (shape.periodic && shape.periodic->period == 1) return Line{0, shape.periodic->largest, 1};
    return shape.linear;
}

WideHeap heightAt(const Line& line, Heap heap)
{
    return floorQuotient(WideHeap{line.slope} * heap + line.offset, line.divisor);
}

bool hasSlopeWithinOne(const std::optional<Line>& line)
{
    return line && line->slope >= 0 && line->slope <= line->divisor;
}

// A line keeps to one side of another between two heaps if it does so at both.

bool allowsTakingOne(const Shape& min, Heap largestHeap)
{
    const std::optional<Line> line = lineOf(min);
    return (min.periodic && min.periodic->largest <= 1) ||
           (line && heightAt(*line, 1) <= 1 && heightAt(*line, largestHeap) <= 1);
}

bool allowsTakingAll(const Shape& max, Heap largestHeap)
{
    const std::optional<Line> line = lineOf(max);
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

ShortcutPointer shortcutFor(const Rule& rule, Heap largestHeap, std::size_t heapCount, const Progress& progress)
{
    if (rule.edits().lastHeap() > limits::lastHeap) return nullptr;
    const Shape min = rule.shape(Bound::Min);
    const Shape max = rule.shape(Bound::Max);
    const std::optional<Line> minLine = lineOf(min);
    const std::optional<Line> maxLine = lineOf(max);

    if (rule.edits().empty() && minLine && maxLine && minLine->slope == 0 && maxLine->slope == 0)
        return constantValues(std::max<Heap>(1, static_cast<Heap>(heightAt(*minLine, 0))),
                              static_cast<Heap>(heightAt(*maxLine, 0)));
    if (allowsTakingAll(max, largestHeap) && hasSlopeWithinOne(minLine))
        return linearMinimumValues(rule, *minLine, largestHeap, progress);
    if (allowsTakingOne(min, largestHeap) && hasSlopeWithinOne(maxLine) &&
        !tableBeatsDescents(*maxLine, largestHeap, heapCount))
        return linearMaximumValues(rule, *maxLine, progress);
    return nullptr;
}

Rule withoutEditsAbove(const Rule& rule, Heap heap)
{
    if (rule.edits().lastHeap() <= heap) return rule;
    const HeapRange above{heap + 1, std::numeric_limits<Heap>::max()};
    return rule.withEdits(rule.edits().without(Bound::Min, above).without(Bound::Max, above));
}

InputError tooLargeForTable(const Rule& rule, Heap heap)
{
    const bool repeats = rule.shape(Bound::Min).periodic && rule.shape(Bound::Max).periodic;
    std::string cause = "only constant or periodic bounds and linear Maximum or Minimum Nim have a shortcut";
    if (repeats) cause = fmt::format("no period shows in its first {} heaps", withCommas(mostHeapsForPeriod));
    if (rule.edits().lastHeap() > limits::lastHeap) cause = "no shortcut passes an edit beyond that";
    return InputError(fmt::format("under this rule a heap can be at most {}, not {}: {}", withCommas(limits::lastHeap),
                                  withCommas(heap), cause));
}

} // namespace

RuleValues valuesFor(const Rule& rule, Heap largestHeap, std::size_t heapCount, const Progress& progress)
{
    RuleValues found{withoutEditsAbove(rule, largestHeap), largestHeap};
    found.values = found.shortcut = shortcutFor(found.rule, largestHeap, heapCount, progress);
    if (found.values) return found;

    constexpr Heap instantTable = 10'000;
    if (largestHeap > instantTable)
        found.period = provePeriod(found.rule, std::min(largestHeap, mostHeapsForPeriod), progress);
    if (found.period) {
        found.values = periodicValues(*found.period);
        return found;
    }

    if (largestHeap > limits::lastHeap) {
        // A bound with no value has no shortcut either, and is the fault to name.
        std::vector<Bounds> firstBounds(1024);
        found.rule.read(0, firstBounds, progress);
        throw tooLargeForTable(found.rule, largestHeap);
    }
    found.table = computeGrundy(found.rule, largestHeap, progress).terms;
    found.values = tableValues(found.table);
    return found;
}

} // namespace grundyscope
