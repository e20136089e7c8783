#include "core/base/memory.h"
#include "core/play/listed_values.h"
#include "core/play/shortcuts.h"
#include "core/play/stride.h"

#include <array>
#include <functional>
#include <queue>

namespace grundyscope {
namespace {

/// The heaps after the last edit, up to the first that has no option left at or below it. There the edits are
/// forgotten: these heaps hold the values 0, 1, 2, ... once each, and Levine's recurrence holds from then on.
/// At a slope near 1 that is too many heaps for a table. But only the few small values come out of order,
/// each when its last holder up to the last edit goes out of reach; the other heaps count upward.
class Recovery {
public:
    Recovery(const Series& edited, const Stride& stride, const Progress& progress)
        : first_(edited.size()), last_(stride.up(first_ - 1))
    {
        const HeapRange inReach{static_cast<Heap>(std::max<WideHeap>(0, first_ + 1 - stride.lengthAt(first_))),
                                first_ - 1};
        const std::vector<Heap> lastHolders = lastHoldersOf(edited, inReach, progress);
        heapOfSmall_.assign(lastHolders.size(), -1);

        FreeValues free;
        for (std::size_t value = 0; value < lastHolders.size(); ++value)
            if (lastHolders[value] < 0) free.push(static_cast<Term>(value));

        WideHeap next = first_;
        forEachBlock(edited, inReach, progress, [&](Heap heap, std::span<const Term> values) {
            for (const Term value : values) {
                if (lastHolders[value] == heap) {
                    handOut(free, next, stride.up(heap), progress);
                    next = stride.up(heap);
                    free.push(value);
                }
                ++heap;
            }
        });
        handOut(free, next, std::min(noSuchHeap, last_ + 1), progress);
    }

    WideHeap last() const { return last_; }

    Nimber valueOf(Heap heap) const
    {
        const auto next = std::ranges::lower_bound(small_, heap, {}, &Small::heap);
        if (next != small_.end() && next->heap == heap) return next->value;
        return heap - first_ - (next - small_.begin()) + std::ssize(heapOfSmall_);
    }

    /// Past last() if none of these heaps has the value.
    WideHeap heapWith(Nimber value) const
    {
        if (value < std::ssize(heapOfSmall_)) return heapOfSmall_[value] < 0 ? noSuchHeap : heapOfSmall_[value];

        const WideHeap unshifted = WideHeap{first_} + value - std::ssize(heapOfSmall_);
        const auto later = std::ranges::partition_point(
            small_, [&](const Small& small) { return small.heap - (&small - small_.data()) <= unshifted; });
        return unshifted + (later - small_.begin());
    }

private:
    using FreeValues = std::priority_queue<Term, std::vector<Term>, std::greater<>>;

    struct Small {
        Heap heap = 0;
        Nimber value = 0;
    };

    /// For each value up to the largest in `range`, the last heap there that has it, or −1.
    static std::vector<Heap> lastHoldersOf(const Series& edited, HeapRange range, const Progress& progress)
    {
        constexpr Heap alwaysFits = 1 << 20;
        constexpr std::size_t bytesPerHeap = 48;
        if (range.size() > alwaysFits) requireMemory(range.size() * bytesPerHeap, "the heaps after the last edit");

        std::vector<Heap> holders;
        forEachBlock(edited, range, progress, [&](Heap heap, std::span<const Term> values) {
            for (const Term value : values) {
                if (value >= holders.size()) holders.resize(value + std::size_t{1}, -1);
                holders[value] = heap++;
            }
        });
        return holders;
    }

    /// Gives the free values, least first, to the heaps from..end − 1.
    void handOut(FreeValues& free, WideHeap from, WideHeap end, const Progress& progress)
    {
        for (WideHeap heap = from; heap < end && !free.empty(); ++heap, free.pop()) {
            if (heap % runsPerCheck == 0) progress.check();
            heapOfSmall_[free.top()] = static_cast<Heap>(heap);
            small_.push_back({static_cast<Heap>(heap), free.top()});
        }
    }

    Heap first_;
    WideHeap last_;
    std::vector<Small> small_;      ///< Sorted by heap.
    std::vector<Heap> heapOfSmall_; ///< By value; −1 if it is not handed out.
};

class LinearMaximumValues final : public HeapValues {
public:
    LinearMaximumValues(const Rule& rule, const Shape::Linear& line, const Progress& progress)
        : edited_(editedValues(rule, progress)), stride_(line, 1), recovery_(*edited_, stride_, progress)
    {}

    Nimber valueOf(Heap heap, const Progress& progress) const override
    {
        if (heap < edited_->size()) return edited_->at(heap);

        // g(n) = max(n) where max rises, and otherwise g(n − max(n) − 1).
        WideHeap at = heap;
        for (std::int64_t runs = 1; at > recovery_.last(); ++runs) {
            if (runs % runsPerCheck == 0) progress.report(heap - static_cast<Heap>(at), heap);
            const WideHeap length = stride_.lengthAt(at);
            if (stride_.lengthensAt(at, length)) return static_cast<Nimber>(length - 1);
            if (stride_.outrunsItsLength(length)) {
                at -= length;
            } else {
                const WideHeap room = at - std::max(stride_.firstWithLength(length), recovery_.last());
                at -= floorQuotient(room + length - 1, length) * length;
            }
        }
        return recovery_.valueOf(static_cast<Heap>(at));
    }

    std::vector<Move> movesTo(std::span<const Target> targets, std::size_t most,
                              const Progress& progress) const override
    {
        std::vector<Move> moves;
        for (const Target& target : targets) {
            if (moves.size() == most) break;
            const WideHeap option = uneditedOption(target, progress);
            if (option < target.size)
                appendMoves(moves, target, {static_cast<Heap>(option), static_cast<Heap>(option)}, most);
        }
        mergeMoves(moves, movesWithin(*edited_, targets, most, progress), most);
        return moves;
    }

    bool keepsBoutonsCondition(const Progress& progress) const override
    {
        // After the recovery a heap and its options hold every value up to its max. Within it one heap has value 0.
        const WideHeap found = recovery_.heapWith(0);
        if (found >= recovery_.last()) return true;

        const auto zero = static_cast<Heap>(found);
        const HeapRange options{static_cast<Heap>(std::max<WideHeap>(0, found + 1 - stride_.lengthAt(zero))), zero - 1};
        return options.empty() || !movesTo(std::array{Target{0, zero, options, 1}}, 1, progress).empty();
    }

private:
    /// The first heap past the edits that has the target's value and is not below its options. No other can be one.
    WideHeap uneditedOption(const Target& target, const Progress& progress) const
    {
        if (target.size < edited_->size() || target.value >= stride_.lengthAt(target.size)) return noSuchHeap;

        WideHeap at = recovery_.heapWith(target.value);
        if (target.size <= recovery_.last()) return at;
        if (at > recovery_.last()) at = stride_.firstWithLength(WideHeap{target.value} + 1);
        for (std::int64_t runs = 1; at < target.options.first; ++runs) {
            if (runs % runsPerCheck == 0) progress.report(static_cast<Heap>(at), target.size);
            const Stride::Run run = stride_.runAbove(at);
            at = run.after(run.moreSteps);
            if (at > target.options.first) at -= floorQuotient(at - target.options.first, run.length) * run.length;
        }
        return at;
    }

    SeriesPointer edited_;
    Stride stride_;
    Recovery recovery_;
};

} // namespace

HeapValuesPointer linearMaximumValues(const Rule& rule, const Shape::Linear& line, const Progress& progress)
{
    return std::make_shared<const LinearMaximumValues>(rule, line, progress);
}

} // namespace grundyscope
