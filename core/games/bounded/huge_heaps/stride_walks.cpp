#include "core/games/bounded/huge_heaps/stride_walks.h"

#include <cmath>

namespace grundyscope {
namespace {

/// The heaps within low..high where edges of the hull beat both single steps and runs. Only speed depends on it.
/// At a slope of 1/k and a length of q, an edge spans about ∛(k²/q) steps, or ∛(q²/k) runs.
HeapRange heapsForHull(const Shape::Linear& line, WideHeap low, WideHeap high)
{
    constexpr double leastStepsCubed = 64;
    constexpr double leastRunsCubed = 8;
    constexpr std::int64_t leastK = 64;
    if (line.slope == 0 || line.slope > line.divisor / leastK) return {};

    const double k = static_cast<double>(line.divisor) / static_cast<double>(line.slope);
    const double shortest = std::sqrt(k * leastRunsCubed);
    const double longest = std::min(0x1p60, k * k / leastStepsCubed);
    low = std::max(low, firstReaching(line, static_cast<std::int64_t>(shortest)));
    high = std::min(high, firstReaching(line, static_cast<std::int64_t>(longest)) - 1);
    if (low >= high) return {};

    // Finding the first edge costs as much as a few dozen runs, and more where each run is long.
    const auto length = static_cast<double>(heightAt(line, low));
    const double runs = static_cast<double>(high - low) / std::max(k, length);
    return runs > 32 + k / length / 4 ? HeapRange{static_cast<Heap>(low), static_cast<Heap>(high)} : HeapRange{};
}

std::int64_t stepsPerWalk(const Shape::Linear& line)
{
    return line.divisor / line.slope;
}

/// As descend(), but it may stop early. Requires a heap at which the step does not lengthen.
WideHeap descendAlongHull(const Shape::Linear& line, Heap heap, Heap last, const Progress& progress)
{
    // Until the step lengthens, the heap below keeps pace. Its hull has that moment on it, where this heap's has not.
    HullWalk below(line, heap - 1, last, stepsPerWalk(line));
    for (std::int64_t leaps = 1; !below.isJustBelowRise() && below.leap(); ++leaps)
        if (leaps % leapsPerCheck == 0) progress.check();
    return below.heap() + 1;
}

} // namespace

WideHeap descend(const Stride& stride, WideHeap heap, WideHeap floor, const Progress& progress)
{
    const HeapRange hullHeaps = heapsForHull(stride.down(), floor, heap);
    for (std::int64_t leaps = 1; heap > floor; ++leaps) {
        if (leaps % leapsPerCheck == 0) progress.check();
        const WideHeap length = stride.lengthAt(heap);
        if (stride.lengthensAt(heap, length)) break;

        if (heap <= hullHeaps.last && heap - length > hullHeaps.first) {
            heap = descendAlongHull(stride.down(), static_cast<Heap>(heap), hullHeaps.first, progress);
        } else if (stride.outrunsItsLength(length)) {
            heap -= length;
        } else {
            const WideHeap room = heap - std::max(stride.firstWithLength(length), floor);
            heap -= floorQuotient(room + length - 1, length) * length;
        }
    }
    return heap;
}

Ascent::Ascent(const Stride& stride, Rung from, Rung limit)
    : stride_(stride), at_(from), limit_(limit), hullHeaps_(heapsForHull(stride.up(), from.heap, limit.heap))
{}

bool Ascent::leap()
{
    if (at_.steps >= limit_.steps) return false;
    if (hullHeaps_.first <= at_.heap && at_.heap < hullHeaps_.last && leapAlongHull()) return true;

    const WideHeap next = stride_.above(at_.heap);
    if (next > limit_.heap) return false;
    const WideHeap length = next - at_.heap;
    WideHeap steps = 1;
    if (!stride_.outrunsItsLength(length)) {
        const WideHeap last = std::min(limit_.heap, stride_.firstWithLength(length + 1) - 1);
        steps = std::min(limit_.steps - at_.steps, floorQuotient(last - at_.heap, length));
    }
    at_ = {at_.heap + steps * length, at_.steps + steps};
    return true;
}

bool Ascent::leapAlongHull()
{
    if (!hull_ || hull_->stepsLeft() == 0) {
        const Shape::Linear line = stride_.up();
        const WideHeap steps = std::min<WideHeap>(stepsPerWalk(line), limit_.steps - at_.steps);
        hull_.emplace(line, static_cast<Heap>(at_.heap), hullHeaps_.last, static_cast<std::int64_t>(steps));
    }
    const std::int64_t stepsLeft = hull_->stepsLeft();
    if (!hull_->leap()) return false;
    at_ = {hull_->heap(), at_.steps + stepsLeft - hull_->stepsLeft()};
    return true;
}

Rung Ascent::finish(const Progress& progress)
{
    for (std::int64_t leaps = 1; leap(); ++leaps)
        if (leaps % leapsPerCheck == 0) progress.check();
    return at_;
}

} // namespace grundyscope
