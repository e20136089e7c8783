#include "core/games/bounded/huge_heaps/shortcuts.h"
#include "core/games/bounded/huge_heaps/stride_walks.h"

#include <functional>
#include <iterator>

namespace grundyscope {
namespace {

/// Past the last edit g(n) is 1 + the largest of g(0..n − min(n)), so it never falls,
/// and the first heap of each new value is the step up from the first heap of the value before.
/// No edit changes its MisereTail: the first heap with a move is the first with g = 1, and the first with g⁻ = 0.
class LinearMinimumValues final : public Shortcut {
public:
    LinearMinimumValues(const Rule& rule, const Shape::Linear& line, Heap largestHeap, const Progress& progress)
        : Shortcut(editedValues(rule, progress)), stride_(line, 0), largestHeap_(largestHeap)
    {
        forEachBlock(*table(), table()->indices(), progress, [&](Heap heap, std::span<const Term> values) {
            for (const Term value : values) {
                if (value == editedFirsts_.size()) editedFirsts_.push_back(static_cast<Term>(heap));
                ++heap;
            }
        });
        placeMilestones(progress);
    }

    Nimber valuePastTable(Heap heap, const Progress& progress) const override
    {
        if (heap < milestones_.front().heap)
            return std::ranges::upper_bound(editedFirsts_, heap - stride_.lengthAt(heap), std::less<>()) -
                   editedFirsts_.begin();

        const Rung& below = *std::prev(std::ranges::upper_bound(milestones_, WideHeap{heap}, {}, &Rung::heap));
        return static_cast<Nimber>(Ascent(stride_, below, {heap, noSuchHeap}).finish(progress).steps);
    }

    void appendMovesPastTable(std::vector<Move>& moves, const Target& target, std::size_t most,
                              const Progress&) const override
    {
        const WideHeap first = firstUneditedWithAtLeast(target.value);
        if (first >= target.size) return;
        const WideHeap end = firstUneditedWithAtLeast(WideHeap{target.value} + 1);
        appendMoves(moves, target, {static_cast<Heap>(first), static_cast<Heap>(end - 1)}, most);
    }

private:
    /// Climbs once to the largest heap, so that no later question has far to climb.
    void placeMilestones(const Progress& progress)
    {
        const WideHeap first = std::max<WideHeap>(table()->size(), stride_.above(editedFirsts_.back()));
        milestones_.push_back({first, std::ssize(editedFirsts_)});

        constexpr std::int64_t leapsPerMilestone = 16;
        Ascent ascent(stride_, milestones_.front(), {largestHeap_, noSuchHeap});
        for (std::int64_t leaps = 1; ascent.leap(); ++leaps) {
            if (leaps % leapsPerMilestone == 0) milestones_.push_back(ascent.at());
            if (leaps % leapsPerCheck == 0) progress.report(static_cast<Heap>(ascent.at().heap), largestHeap_);
        }
        milestones_.push_back(ascent.at());
    }

    /// Past the largest heap if there is none up to it.
    WideHeap firstUneditedWithAtLeast(WideHeap value) const
    {
        if (value == 0) return table()->size();
        if (value < milestones_.front().steps)
            return std::max<WideHeap>(table()->size(),
                                      stride_.above(editedFirsts_[static_cast<std::size_t>(value - 1)]));
        if (value > milestones_.back().steps) return noSuchHeap;

        const Rung& below = *std::prev(std::ranges::upper_bound(milestones_, value, {}, &Rung::steps));
        const Rung& above = *std::ranges::lower_bound(milestones_, value, {}, &Rung::steps);
        return Ascent(stride_, below, {std::min<WideHeap>(above.heap, largestHeap_), value}).finish({}).heap;
    }

    Stride stride_;
    Heap largestHeap_;
    std::vector<Term> editedFirsts_; ///< By value, the first heap up to the last edit that has it.
    std::vector<Rung> milestones_;   ///< First heaps, with their values as the steps, from the last edit on.
};

} // namespace

ShortcutPointer linearMinimumValues(const Rule& rule, const Shape::Linear& line, Heap largestHeap,
                                    const Progress& progress)
{
    return std::make_shared<const LinearMinimumValues>(rule, line, largestHeap, progress);
}

} // namespace grundyscope
