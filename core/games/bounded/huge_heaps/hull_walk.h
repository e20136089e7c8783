#pragma once

#include "core/formula/forms/line.h"

#include <vector>

namespace grundyscope {

/// Takes the steps n → n + line(n), or n → n − line(n), many at a time and exactly.
///
/// Against the number of steps taken, the unrounded line(n) is a convex curve. Along one edge of the convex hull of
/// the lattice points above that curve, the steps' lengths are those under a straight line, so their sum is known.
/// docs/internals/huge-heaps-proofs.md has the proof and the cost.
class HullWalk {
public:
    /// From `heap` towards `last`, up or down, and neither past it nor more than `mostSteps` steps.
    /// Requires a slope above 0, mostSteps ≤ 1 / slope, and lengths within 1..2⁶² from `heap` to `last`.
    HullWalk(const Shape::Linear& line, Heap heap, Heap last, std::int64_t mostSteps);

    /// Goes along one edge, or a part of it. Returns false, and stays, if even one step would pass a limit.
    bool leap();

    Heap heap() const { return last_ - direction_ * room_; }
    std::int64_t stepsLeft() const { return stepsLeft_; }

    /// Whether the next larger heap has a longer step. No leap passes over a heap of which that is true.
    bool isJustBelowRise() const { return depth_ <= slope_; }

private:
    /// From one lattice point to another. Its two numbers have no common factor.
    struct Edge {
        std::int64_t steps = 0;
        std::int64_t growth = 0; ///< Of the length.
    };

    enum class End { AboveCurve, NotAboveCurve, PastLimit };

    WideHeap distanceAlong(Edge edge) const;
    WideHeap depthAfter(Edge edge, std::int64_t distance) const;
    End endOf(Edge edge) const;
    bool curveOutruns(Edge steeper, Edge from) const;
    void searchAbove(Edge lower);
    void follow(Edge edge);

    std::int64_t slope_;
    std::int64_t divisor_;
    std::int64_t direction_; ///< 1 or −1.
    Heap last_;

    Heap room_; ///< The distance from the heap to `last`.
    std::int64_t stepsLeft_;
    std::int64_t length_;
    std::int64_t depth_; ///< How far the curve lies under length + 1, times the divisor.

    /// Neighbours in the Stern–Brocot tree, from straight up down to the latest edge.
    std::vector<Edge> edges_;
};

} // namespace grundyscope
