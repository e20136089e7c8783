#pragma once

#include "core/games/variant.h"
#include "core/sequence/series/stored_series.h"

#include <array>
#include <limits>

namespace grundyscope {

/// The terms of a game that never splits, while they are worked out in rising order. Every variant is a mex with a
/// twist: in misère a heap with no move has 1, and a pass is one more option, whose value is the heap's normal one.
class MexTerms {
public:
    /// What a heap has for its pass if there is none: a value that no mex reaches.
    static constexpr Term noPass = std::numeric_limits<Term>::max();

    /// `withoutPass` is needed for Variant::Pass only.
    explicit MexTerms(Heap lastHeap, Variant variant = Variant::Normal, const Series* withoutPass = nullptr)
        : terms_(std::make_shared<LargeArray<Term>>(lastHeap + 1, "the terms")),
          ofNoMove_(variant == Variant::Misere ? 1 : 0),
          withoutPass_(withoutPass)
    {
        data()[0] = ofNoMove_;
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
    Term ofNoMove() const { return ofNoMove_; }

    /// The value that a pass leads to. Fastest for heaps close to the one before.
    Term ofPass(Heap heap)
    {
        if (withoutPass_ == nullptr) return noPass;
        if (!read_.contains(heap)) {
            read_ = {heap, std::min(lastHeap(), heap + std::ssize(normal_) - 1)};
            withoutPass_->read(heap, std::span(normal_).first(read_.size()));
        }
        return normal_[heap - read_.first];
    }

    /// Tells that the heaps below `end` are final, and that they are this share of the work. Throws Cancelled.
    void report(Heap end, double share, const Progress& progress) const
    {
        constexpr std::int64_t steps = 1'000'000;
        if (progress.wantsTerms()) progress.showTerms(std::make_shared<ArrayStart<Term>>(terms_, end));
        progress.report(static_cast<std::int64_t>(share * steps), steps);
    }

    SeriesPointer finish() const { return std::make_shared<ArrayStart<Term>>(terms_, lastHeap() + 1); }

private:
    std::shared_ptr<LargeArray<Term>> terms_;
    Heap known_ = 1;
    Term ofNoMove_;
    const Series* withoutPass_;
    HeapRange read_;
    std::array<Term, 256> normal_{};
};

} // namespace grundyscope
