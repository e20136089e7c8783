#include "core/games/bounded/huge_heaps/misere_values.h"

#include "core/base/limits.h"
#include "core/base/memory.h"
#include "core/games/bounded/huge_heaps/edited_values.h"
#include "core/games/listed_values.h"
#include "core/grundy/repeating_bounds.h"

#include <bit>
#include <numeric>
#include <utility>

namespace grundyscope {
namespace {

/// Given that it holds for all lower heaps. It first fails at a heap with the pair (0, 0).
bool keepsBoutonsCondition(Nimber g, Nimber misere)
{
    return g < 2 ? misere == 1 - g : misere >= 2;
}

/// While all lower heaps are tame, g and g⁻ agree on a heap where both are at least 2.
bool keepsTame(Nimber g, Nimber misere)
{
    return (g < 2) == (misere < 2);
}

/// A set of heaps that grows upward, and tells in O(1) whether it meets a range.
class RisingSet {
public:
    void append(Heap heap, bool isMember)
    {
        if (heap % 64 == 0) words_.push_back({0, last_});
        if (!isMember) return;
        words_.back().members |= std::uint64_t{1} << heap % 64;
        last_ = heap;
    }

    bool contains(Heap heap) const { return (words_[heap / 64].members >> heap % 64 & 1) != 0; }

    bool meets(HeapRange range) const
    {
        const Word& word = words_[range.last / 64];
        const std::uint64_t upToLast = word.members << (63 - range.last % 64);
        return (upToLast != 0 ? range.last - std::countl_zero(upToLast) : word.lastBefore) >= range.first;
    }

private:
    struct Word {
        std::uint64_t members = 0;
        Heap lastBefore = -1;
    };

    std::vector<Word> words_;
    Heap last_ = -1;
};

/// min(g⁻, 2), which needs no more than to know where g⁻ is 0 and where 1.
class MisereSweep final : public Series {
public:
    MisereSweep(Rule rule, SeriesPointer g) : rule_(std::move(rule)), g_(std::move(g)) {}

    Heap size() const override { return size_; }

    void read(Heap first, std::span<Term> out) const override
    {
        for (Term& term : out) term = termAt(first++);
    }

    Heap boutonUpTo() const { return boutonUpTo_; }
    Heap tameUpTo() const { return tameUpTo_; }

    void extendTo(Heap last, const Progress& progress)
    {
        // The sets take half a byte a heap, and may double at any heap.
        if (last > checkedUpTo_) {
            requireMemory(static_cast<std::size_t>(last), "the misère values");
            checkedUpTo_ = last + last / 4;
        }

        std::vector<Bounds> bounds;
        forEachBlock(*g_, {size_, last}, progress, [&](Heap first, std::span<const Term> values) {
            bounds.resize(values.size());
            rule_.read(first, bounds, progress.quiet());
            for (std::size_t index = 0; index < values.size(); ++index) append(bounds[index], values[index]);
        });
    }

    /// Whether the `count` terms below `one` are those below `other`.
    bool repeats(Heap one, Heap other, Heap count) const
    {
        for (Heap back = 1; back <= count; ++back)
            if (termAt(one - back) != termAt(other - back)) return false;
        return true;
    }

private:
    Term termAt(Heap heap) const { return zeros_.contains(heap) ? 0 : ones_.contains(heap) ? 1 : 2; }

    void append(const Bounds& bounds, Term g)
    {
        const Heap heap = size_++;
        Term term = 1;
        if (bounds.hasMove()) {
            const HeapRange options = bounds.options(heap);
            term = !zeros_.meets(options) ? 0 : !ones_.meets(options) ? 1 : 2;
        }
        zeros_.append(heap, term == 0);
        ones_.append(heap, term == 1);

        if (boutonUpTo_ == heap - 1 && keepsBoutonsCondition(g, term)) boutonUpTo_ = heap;
        if (tameUpTo_ == heap - 1 && keepsTame(g, term)) tameUpTo_ = heap;
    }

    Rule rule_;
    SeriesPointer g_;
    RisingSet zeros_;
    RisingSet ones_;
    Heap size_ = 0;
    Heap checkedUpTo_ = 10'000'000; ///< The heaps for which there is known to be memory.
    Heap boutonUpTo_ = -1;
    Heap tameUpTo_ = -1;
};

MisereValues sweptSoFar(const std::shared_ptr<MisereSweep>& sweep)
{
    return {sweep->boutonUpTo(), sweep->tameUpTo(), sweep->size() - 1, tableValues(sweep)};
}

MisereValues sweepTable(const Rule& rule, const SeriesPointer& g, const Progress& progress)
{
    const auto sweep = std::make_shared<MisereSweep>(rule, g);
    sweep->extendTo(g->size() - 1, progress);
    return sweptSoFar(sweep);
}

/// Sweeps until the bounds, g and the terms within reach all stand as they did before, by Brent's method.
MisereValues sweepPeriods(const RuleValues& normal, const ProvedPeriod& period, const Progress& progress)
{
    const RepeatingBounds bounds = repeatingBoundsOf(normal.rule, limits::lastHeap + 1, progress).value();
    const Heap reach = bounds.state.memory;
    const Heap common = std::lcm(bounds.state.period, period.length);
    const Heap step = (reach + common - 1) / common * common; // No shorter than the comparison that follows it.
    const Heap farthest = normal.rule.edits().lastHeap() + 4 * mostHeapsForPeriod;
    const Heap last = normal.largestHeap <= limits::lastHeap ? normal.largestHeap : farthest;

    const auto sweep = std::make_shared<MisereSweep>(normal.rule, endlessSeries(period));
    Heap anchor = std::max({reach, bounds.firstHeap, period.start});
    for (Heap next = anchor + step, patience = step; next <= last; next += step) {
        progress.report(next, last);
        sweep->extendTo(next - 1, progress.quiet());
        if (sweep->repeats(anchor, next, reach)) {
            const auto forEver = [&](Heap upTo) { return upTo == next - 1 ? normal.largestHeap : upTo; };
            return {forEver(sweep->boutonUpTo()), forEver(sweep->tameUpTo()), normal.largestHeap,
                    periodicValues({anchor, next - anchor, sweep})};
        }
        if (next - anchor == patience) {
            anchor = next;
            patience *= 2;
        }
    }
    sweep->extendTo(last, progress);
    return sweptSoFar(sweep);
}

/// min(g⁻, 2) under a shortcut: from a table up to the last edit, and from g past it.
class ShortcutMisereValues final : public HeapValues {
public:
    ShortcutMisereValues(SeriesPointer edited, HeapValuesPointer g, const MisereTail& tail)
        : edited_(std::move(edited)), g_(std::move(g)), gWhereMisereIs_(tail.gWhereMisereIs)
    {}

    Nimber valueOf(Heap heap, const Progress& progress) const override
    {
        if (heap < edited_->size()) return edited_->at(heap);
        return std::ranges::find(gWhereMisereIs_, g_->valueOf(heap, progress)) - gWhereMisereIs_.begin();
    }

    /// Requires targets of value 0 or 1.
    std::vector<Move> movesTo(std::span<const Target> targets, std::size_t most,
                              const Progress& progress) const override
    {
        std::vector<Target> unedited;
        for (Target target : targets) {
            target.options.first = std::max(target.options.first, edited_->size());
            target.value = gWhereMisereIs_.at(target.value);
            if (!target.options.empty() && target.value >= 0) unedited.push_back(target);
        }
        std::vector<Move> moves = g_->movesTo(unedited, most, progress);
        mergeMoves(moves, movesWithin(*edited_, targets, most, progress), most);
        return moves;
    }

private:
    SeriesPointer edited_;
    HeapValuesPointer g_;
    std::array<Nimber, 2> gWhereMisereIs_;
};

/// Sweeps the heaps up to the last edit, and leaves the rest to the shortcut.
MisereValues sweepEdits(const RuleValues& normal, const ShortcutPointer& shortcut, const Progress& progress)
{
    const Heap lastEdit = normal.rule.edits().lastHeap();
    const auto sweep = std::make_shared<MisereSweep>(normal.rule, editedValues(normal.rule, progress));
    sweep->extendTo(lastEdit, progress);

    const MisereTail tail = shortcut->misereTail(*sweep, progress);
    const auto joined = [&](Heap edited, Heap unedited) {
        return edited < lastEdit ? edited : std::min(unedited, normal.largestHeap);
    };
    return {joined(sweep->boutonUpTo(), tail.swappedUpTo), joined(sweep->tameUpTo(), tail.tameUpTo), normal.largestHeap,
            std::make_shared<const ShortcutMisereValues>(sweep, normal.values, tail)};
}

MisereValues sweepStaircases(const Staircases& g, const Progress& progress)
{
    const std::shared_ptr<const Staircases> misere = g.misere(progress);
    const Heap known = misere->knownUpTo();
    const WideHeap last = std::min<WideHeap>(known, std::max(g.end(), misere->end()));

    MisereValues found{known, known, known, misere};
    for (WideHeap next = 0; next <= last && next <= found.tameUpTo;) {
        const auto heap = static_cast<Heap>(next);
        const Nimber value = g.valueOf(heap, progress);
        const Nimber misereValue = misere->valueOf(heap, progress);
        if (!keepsBoutonsCondition(value, misereValue)) found.boutonUpTo = std::min(found.boutonUpTo, heap - 1);
        if (!keepsTame(value, misereValue)) found.tameUpTo = heap - 1;
        next = std::min(g.endOfCappedValue(heap), misere->endOfCappedValue(heap));
    }
    return found;
}

} // namespace

MisereValues misereValuesFor(const RuleValues& normal, const Progress& progress)
{
    if (const auto* table = std::get_if<SeriesPointer>(&normal.method))
        return sweepTable(normal.rule, *table, progress);
    if (const auto* period = std::get_if<ProvedPeriod>(&normal.method)) return sweepPeriods(normal, *period, progress);
    if (const auto* stairs = std::get_if<StaircasesPointer>(&normal.method)) return sweepStaircases(**stairs, progress);
    if (!normal.rule.edits().empty()) return sweepEdits(normal, std::get<ShortcutPointer>(normal.method), progress);
    return {.boutonUpTo = normal.largestHeap, .tameUpTo = normal.largestHeap};
}

} // namespace grundyscope
