#pragma once

#include "core/grundy/twist.h"
#include "core/sequence/series/stored_series.h"

#include <array>
#include <limits>

namespace grundyscope {

/// The terms of a game that never splits, while they are worked out in rising order.
class MexTerms {
public:
    /// What a heap has for its pass if there is none: a value that no mex reaches.
    static constexpr Term noPass = std::numeric_limits<Term>::max();

    explicit MexTerms(Heap lastHeap, const Twist& twist = {})
        : terms_(std::make_shared<LargeArray<Term>>(lastHeap + 1, "the terms")), twist_(twist)
    {
        data()[0] = twist.ofNoMove;
    }

    /// Takes over the terms of a shorter run. A method may go on after them, or work them out again.
    void startWith(const Series& known)
    {
        known_ = known.size();
        known.read(0, terms_->span().first(known_));
    }
    Heap known() const { return known_; }

    Heap lastHeap() const { return std::ssize(*terms_) - 1; }
    Term* data() { return terms_->data(); }
    Term ofNoMove() const { return twist_.ofNoMove; }

    /// The value that a pass leads to. Fastest for heaps close to the one before.
    Term ofPass(Heap heap)
    {
        if (twist_.withoutPass == nullptr) return noPass;
        if (!read_.contains(heap)) {
            read_ = {heap, std::min(lastHeap(), heap + std::ssize(normal_) - 1)};
            twist_.withoutPass->read(heap, std::span(normal_).first(read_.size()));
        }
        return normal_[heap - read_.first];
    }

    /// Tells that the heaps below `end` are final, and that they are this share of the work. Throws Cancelled.
    void report(Heap end, double share, const Progress& progress) const
    {
        constexpr std::int64_t steps = 1'000'000;
        if (progress.wantsTerms()) progress.showTerms(startOfArray(terms_, end));
        progress.report(static_cast<std::int64_t>(share * steps), steps);
    }

    SeriesPointer finish() const { return startOfArray(terms_, lastHeap() + 1); }

private:
    std::shared_ptr<LargeArray<Term>> terms_;
    Heap known_ = 1;
    Twist twist_;
    HeapRange read_;
    std::array<Term, 256> normal_{};
};

} // namespace grundyscope
