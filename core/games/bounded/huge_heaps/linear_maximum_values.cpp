#include "core/base/memory.h"
#include "core/games/bounded/huge_heaps/shortcuts.h"
#include "core/games/bounded/huge_heaps/stride_walks.h"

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
        : first_(edited.size()), last_(stride.above(first_ - 1))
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
                    handOut(free, next, stride.above(heap), progress);
                    next = stride.above(heap);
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
            if (heap % leapsPerCheck == 0) progress.check();
            heapOfSmall_[free.top()] = static_cast<Heap>(heap);
            small_.push_back({static_cast<Heap>(heap), free.top()});
        }
    }

    Heap first_;
    WideHeap last_;
    std::vector<Small> small_;      ///< Sorted by heap.
    std::vector<Heap> heapOfSmall_; ///< By value; −1 if it is not handed out.
};

class LinearMaximumValues final : public Shortcut {
public:
    LinearMaximumValues(const Rule& rule, const Shape::Linear& line, const Progress& progress)
        : Shortcut(editedValues(rule, progress)), stride_(line, 1), recovery_(*table(), stride_, progress)
    {}

    Nimber valuePastTable(Heap heap, const Progress& progress) const override
    {

        // g(n) = max(n) where max rises, and otherwise g(n − max(n) − 1).
        const WideHeap end = descend(stride_, heap, recovery_.last(), progress);
        if (end > recovery_.last()) return static_cast<Nimber>(stride_.lengthAt(end) - 1);
        return recovery_.valueOf(static_cast<Heap>(end));
    }

    void appendMovesPastTable(std::vector<Move>& moves, const Target& target, std::size_t most,
                              const Progress& progress) const override
    {
        const WideHeap option = uneditedOption(target, progress);
        if (option < target.size)
            appendMoves(moves, target, {static_cast<Heap>(option), static_cast<Heap>(option)}, most);
    }

    /// g⁻ recovers as g does, and both follow the same recurrence from then on. So the recovery pairs their values.
    MisereTail misereTail(const Series& editedMisere, const Progress& progress) const override
    {
        MisereTail tail;
        const bool startsAfresh = stride_.lengthAt(table()->size()) == 1;
        if (startsAfresh) return tail;

        const Recovery misere(editedMisere, stride_, progress);
        const auto endBefore = [](Heap& upTo, WideHeap heap) {
            upTo = static_cast<Heap>(std::min<WideHeap>(upTo, heap - 1));
        };
        for (const Nimber value : {0, 1}) {
            const WideHeap heap = misere.heapWith(value);
            const WideHeap swapped = recovery_.heapWith(1 - value);
            tail.gWhereMisereIs[value] = heap < noSuchHeap ? recovery_.valueOf(static_cast<Heap>(heap)) : -1;
            if (heap == swapped) continue;
            endBefore(tail.swappedUpTo, std::min(heap, swapped));
            if (heap != recovery_.heapWith(value)) endBefore(tail.tameUpTo, heap);
            if (swapped != misere.heapWith(1 - value)) endBefore(tail.tameUpTo, swapped);
        }
        return tail;
    }

private:
    /// The first heap past the edits that has the target's value and is not below its options. No other can be one.
    WideHeap uneditedOption(const Target& target, const Progress& progress) const
    {
        if (target.value >= stride_.lengthAt(target.size)) return noSuchHeap;

        WideHeap at = recovery_.heapWith(target.value);
        if (target.size <= recovery_.last()) return at;
        if (at > recovery_.last()) at = stride_.firstWithLength(WideHeap{target.value} + 1);
        if (at >= target.options.first) return at;
        return stride_.above(Ascent(stride_, {at}, {target.options.first - 1, noSuchHeap}).finish(progress).heap);
    }

    Stride stride_;
    Recovery recovery_;
};

} // namespace

ShortcutPointer linearMaximumValues(const Rule& rule, const Shape::Linear& line, const Progress& progress)
{
    return std::make_shared<const LinearMaximumValues>(rule, line, progress);
}

} // namespace grundyscope
