#pragma once

#include "core/base/heap.h"
#include "core/formula/exact/real.h"
#include "core/formula/expression.h"

#include <optional>
#include <vector>

namespace grundyscope::formulas {

/// A part of a formula has a finite value in low..high at every heap of a range. An infinite end bounds nothing.
struct Reach {
    double low = 0;
    double high = 0;
    bool isWhole = false;
};

/// Rough bounds on every part of an expression, for numbers of any size. They show that 2^n is far above n/2 without
/// working it out, so a bound that only clamps costs nothing and meets no limit on digits. For one thread.
class RoughBounds {
public:
    RoughBounds() = default;

    /// The expression must outlive it. `constants` is what constantsOf() gives.
    RoughBounds(const Expression& expression, const std::vector<std::optional<Real>>& constants);

    /// Takes up a range of heaps. O(nodes), and nothing if it is the range of the last call.
    void cover(HeapRange heaps);

    /// None if the node may have no value somewhere in the range.
    const std::optional<Reach>& of(NodeIndex node) const { return reaches_[node]; }

    bool isBelow(NodeIndex left, NodeIndex right) const
    {
        return of(left) && of(right) && of(left)->high < of(right)->low;
    }

private:
    std::optional<Reach> ofVarying(const Node& node) const;
    std::optional<Reach> ofChoice(const Node& node) const;

    const Expression* expression_ = nullptr;
    std::vector<std::optional<Reach>> reaches_;
    std::optional<HeapRange> heaps_;
};

} // namespace grundyscope::formulas
