#pragma once

#include "core/rules/rule.h"

#include <vector>

namespace grundyscope {

/// One drag along an edge of the rule. It sets every heap that it crosses, in a straight line from point to point.
class Stroke {
public:
    /// `rule` is the one in force before the stroke. With `neverFalls` the stroke stays level where it would make the
    /// bound fall, and it carries the heaps on either side with it until they are in order again.
    Stroke(Rule rule, Bound bound, Heap lastHeap, bool neverFalls);

    /// Requires 1 ≤ heap ≤ N. Throws InputError, and stays as it was, if the edits would pass the table's limit.
    void moveTo(Heap heap, double take);

    /// Those of the rule, with the stroke on top. O(their number). Throws InputError as moveTo() does, or where a
    /// heap that it would carry along has no bound.
    Edits edits() const;

    Bound bound() const { return bound_; }
    /// Where it last was.
    Edit tip() const { return {heap_, takes_[heap_ - first_]}; }

private:
    Heap clamped(Heap heap, double take) const;
    void requireRoomFor(HeapRange heaps) const;
    /// The takes of the heaps beside the stroke that are out of order with it, going outwards.
    std::vector<Heap> carried(int direction) const;

    Rule rule_;
    Bound bound_;
    Heap lastHeap_;
    bool neverFalls_;

    Heap first_ = 0;
    std::vector<Heap> takes_; ///< Of the heaps from first_ on.
    Heap heap_ = 0;
    double take_ = 0;
};

} // namespace grundyscope
