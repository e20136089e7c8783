#pragma once

#include "core/formula/exact/real.h"
#include "core/formula/expression.h"
#include "core/formula/fast/enclosure.h"

#include <vector>

namespace grundyscope::formulas {

/// Rough bounds on every part of an expression, for numbers of any size. They show that 2^n is far above n/2 without
/// working it out, so a bound that only clamps costs nothing and meets no limit on digits. For one thread.
class RoughBounds {
public:
    RoughBounds() = default;

    /// The expression must outlive it.
    RoughBounds(const Expression& expression, const Constants& constants);

    /// Takes up a range of heaps. O(nodes), and nothing if it is the range of the last call.
    void cover(HeapRange heaps);

    /// It has no lanes, and an infinite end bounds nothing. Unless the node has a finite value at every heap of the
    /// range, nothing is known.
    const Enclosure& of(NodeIndex node) const { return bounds_[node]; }

    bool isBelow(NodeIndex left, NodeIndex right) const
    {
        return of(left).isTotal && of(right).isTotal && of(left).high < of(right).low;
    }

private:
    Enclosure ofVarying(const Node& node) const;

    const Expression* expression_ = nullptr;
    std::vector<Enclosure> bounds_;
    HeapRange heaps_;
};

} // namespace grundyscope::formulas
