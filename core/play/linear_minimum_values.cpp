#include "core/play/listed_values.h"
#include "core/play/shortcuts.h"
#include "core/play/stride.h"

#include <functional>
#include <iterator>

namespace grundyscope {
namespace {

/// Past the last edit g(n) is 1 + the largest of g(0..n − min(n)), so it never falls,
/// and the first heap of each new value is the step up from the first heap of the value before.
class LinearMinimumValues final : public HeapValues {
public:
    LinearMinimumValues(const Rule& rule, const Shape::Linear& line, Heap largestHeap, const Progress& progress)
        : edited_(editedValues(rule, progress)), stride_(line, 0), largestHeap_(largestHeap)
    {
        forEachBlock(*edited_, edited_->indices(), progress, [&](Heap heap, std::span<const Term> values) {
            for (const Term value : values) {
                if (value == editedFirsts_.size()) editedFirsts_.push_back(static_cast<Term>(heap));
                ++heap;
            }
        });
        placeMilestones(progress);
    }

    Nimber valueOf(Heap heap, const Progress&) const override
    {
        if (heap < edited_->size()) return edited_->at(heap);
        if (heap < milestones_.front().heap)
            return std::ranges::upper_bound(editedFirsts_, heap - stride_.lengthAt(heap), std::less<>()) -
                   editedFirsts_.begin();

        First at = *std::prev(std::ranges::upper_bound(milestones_, WideHeap{heap}, {}, &First::heap));
        for (Stride::Run run = stride_.runAbove(at.heap); run.first <= heap; run = stride_.runAbove(at.heap))
            at = at.along(run, std::min(run.moreSteps, floorQuotient(heap - run.first, run.length)));
        return static_cast<Nimber>(at.value);
    }

    std::vector<Move> movesTo(std::span<const Target> targets, std::size_t most,
                              const Progress& progress) const override
    {
        std::vector<Move> moves;
        for (const Target& target : targets) {
            if (moves.size() == most) break;
            progress.check();
            const WideHeap first = firstUneditedWithAtLeast(target.value);
            if (first >= target.size) continue;
            const WideHeap end = firstUneditedWithAtLeast(WideHeap{target.value} + 1);
            appendMoves(moves, target, {static_cast<Heap>(first), static_cast<Heap>(end - 1)}, most);
        }
        mergeMoves(moves, movesWithin(*edited_, targets, most, progress), most);
        return moves;
    }

    /// A heap with a move can reach heap 0, so its value is not 0.
    bool keepsBoutonsCondition(const Progress&) const override { return true; }

private:
    /// The first heap that has a value.
    struct First {
        WideHeap heap = 0;
        WideHeap value = 0;

        First along(const Stride::Run& run, WideHeap moreSteps) const
        {
            return {run.after(moreSteps), value + 1 + moreSteps};
        }
    };

    /// Climbs once to the largest heap, so that no later question has far to climb.
    void placeMilestones(const Progress& progress)
    {
        First at{std::max<WideHeap>(edited_->size(), stride_.up(editedFirsts_.back())), std::ssize(editedFirsts_)};
        milestones_.push_back(at);
        while (at.heap <= largestHeap_) {
            // They thin out, so that even 10¹⁰ runs leave only a million.
            for (std::size_t runs = 16 + milestones_.size() / 64; runs > 0 && at.heap <= largestHeap_; --runs) {
                const Stride::Run run = stride_.runAbove(at.heap);
                at = at.along(run, run.moreSteps);
            }
            milestones_.push_back(at);
            if (at.heap < largestHeap_) progress.report(static_cast<Heap>(at.heap), largestHeap_);
        }
    }

    /// Past the largest heap if there is none up to it.
    WideHeap firstUneditedWithAtLeast(WideHeap value) const
    {
        if (value == 0) return edited_->size();
        if (value < milestones_.front().value)
            return std::max<WideHeap>(edited_->size(), stride_.up(editedFirsts_[static_cast<std::size_t>(value - 1)]));
        if (value > milestones_.back().value) return noSuchHeap;

        First at = *std::prev(std::ranges::upper_bound(milestones_, value, {}, &First::value));
        while (at.value < value) {
            const Stride::Run run = stride_.runAbove(at.heap);
            at = at.along(run, std::min(run.moreSteps, value - at.value - 1));
        }
        return at.heap;
    }

    SeriesPointer edited_;
    Stride stride_;
    Heap largestHeap_;
    std::vector<Term> editedFirsts_; ///< By value, the first heap up to the last edit that has it.
    std::vector<First> milestones_;  ///< From the first value that is new after the last edit.
};

} // namespace

HeapValuesPointer linearMinimumValues(const Rule& rule, const Shape::Linear& line, Heap largestHeap,
                                      const Progress& progress)
{
    return std::make_shared<const LinearMinimumValues>(rule, line, largestHeap, progress);
}

} // namespace grundyscope
