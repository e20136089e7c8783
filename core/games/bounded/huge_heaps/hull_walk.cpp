#include "core/games/bounded/huge_heaps/hull_walk.h"

namespace grundyscope {

HullWalk::HullWalk(const Shape::Linear& line, Heap heap, Heap last, std::int64_t mostSteps)
    : slope_(line.slope),
      divisor_(line.divisor),
      direction_(last < heap ? -1 : 1),
      last_(last),
      room_(direction_ * (last - heap)),
      stepsLeft_(mostSteps),
      length_(static_cast<std::int64_t>(heightAt(line, heap))),
      depth_(static_cast<std::int64_t>(WideHeap{divisor_} * (length_ + 1) - numeratorAt(line, heap)))
{
    const auto growth =
        static_cast<std::int64_t>(heightAt(line, WideHeap{heap} + WideHeap{direction_} * length_) - length_);
    edges_ = {{0, 1}, {1, growth}};
    searchAbove({1, growth - 1});
}

bool HullWalk::leap()
{
    if (stepsLeft_ == 0 || length_ > room_) return false;

    // The hull only bends upward, so the next edge is the latest again, or lies between two that are kept.
    if (endOf(edges_.back()) != End::AboveCurve) {
        Edge lower;
        do {
            lower = edges_.back();
            edges_.pop_back();
        } while (edges_.size() > 1 && endOf(edges_.back()) != End::AboveCurve);
        searchAbove(lower);
    }

    follow(edges_.back());
    return true;
}

/// Goes along the edge once, and again for as long as it ends above the curve, but not past a heap just below a rise.
void HullWalk::follow(Edge edge)
{
    WideHeap distance = distanceAlong(edge);
    WideHeap depth = depthAfter(edge, static_cast<std::int64_t>(distance));
    do {
        depth_ = static_cast<std::int64_t>(depth);
        length_ += edge.growth;
        room_ -= static_cast<std::int64_t>(distance);
        stepsLeft_ -= edge.steps;

        distance += WideHeap{edge.steps} * edge.growth;
        if (isJustBelowRise() || edge.steps > stepsLeft_ || distance > room_) return;
        depth = depthAfter(edge, static_cast<std::int64_t>(distance));
    } while (depth > 0);
}

/// Leaves on top the least steep edge that ends above the curve, given that it lies above `lower`.
void HullWalk::searchAbove(Edge lower)
{
    for (Edge upper = edges_.back();;) {
        const Edge between{lower.steps + upper.steps, lower.growth + upper.growth};
        const End end = endOf(between);
        if (end == End::AboveCurve)
            upper = edges_.emplace_back(between);
        else if (end == End::PastLimit || curveOutruns(upper, between))
            return;
        else
            lower = between;
    }
}

/// The sum of the lengths just under the edge, by Pick's theorem.
WideHeap HullWalk::distanceAlong(Edge edge) const
{
    return WideHeap{edge.steps} * length_ + (WideHeap{edge.steps - 1} * (edge.growth + 1) >> 1);
}

WideHeap HullWalk::depthAfter(Edge edge, std::int64_t distance) const
{
    return depth_ + WideHeap{divisor_} * edge.growth - WideHeap{direction_ * slope_} * distance;
}

/// As if the lengths did lie just under the edge. They do, for every edge on which the search depends.
HullWalk::End HullWalk::endOf(Edge edge) const
{
    const WideHeap distance = distanceAlong(edge);
    if (edge.steps > stepsLeft_ || distance > room_) return End::PastLimit;
    return depthAfter(edge, static_cast<std::int64_t>(distance)) > 0 ? End::AboveCurve : End::NotAboveCurve;
}

/// Whether, past the end of `from`, the curve is as steep as `steeper`. Then no edge between the two can end above it.
bool HullWalk::curveOutruns(Edge steeper, Edge from) const
{
    const WideHeap distance = WideHeap{length_ + from.growth + 1} * steeper.steps;
    return direction_ * slope_ * distance >= WideHeap{divisor_} * steeper.growth;
}

} // namespace grundyscope
