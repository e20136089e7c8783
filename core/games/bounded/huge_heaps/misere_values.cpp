#include "core/games/bounded/huge_heaps/misere_values.h"

#include "core/base/limits.h"
#include "core/base/memory.h"
#include "core/games/listed_values.h"
#include "core/grundy/period_proof.h"

#include <bit>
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

std::shared_ptr<MisereSweep> sweptTable(const Rule& rule, const SeriesPointer& g, const Progress& progress)
{
    auto sweep = std::make_shared<MisereSweep>(rule, g);
    sweep->extendTo(g->size() - 1, progress);
    return sweep;
}

/// Sweeps until the bounds, g and the terms within reach all stand as they did before.
MisereValues sweepPeriods(const RuleValues& normal, const ProvedPeriod& period, const Progress& progress)
{
    const RepeatingBounds moves =
        repeatingBoundsOf(normal.rule, limits::lastHeap + 1, progress).value().inStepWith(period);
    const Heap farthest = normal.rule.edits().lastHeap() + 4 * mostHeapsForPeriod;
    const Heap last = normal.largestHeap <= limits::lastHeap ? normal.largestHeap : farthest;

    auto sweep = std::make_shared<MisereSweep>(normal.rule, period.continued(last + 1));
    const auto termsUpTo = [&](Heap heap) {
        sweep->extendTo(heap,
                        progress.part(static_cast<double>(sweep->size()) / last, static_cast<double>(heap) / last));
        return sweep;
    };
    const std::optional<ProvedPeriod> misere = provePeriodOfTerms(termsUpTo, moves, last + 1, progress);
    if (!misere) return sweptSoFar(termsUpTo(last));
    const auto forEver = [&](Heap upTo) { return upTo == sweep->size() - 1 ? normal.largestHeap : upTo; };
    return {forEver(sweep->boutonUpTo()), forEver(sweep->tameUpTo()), normal.largestHeap, periodicValues(*misere)};
}

/// min(g⁻, 2) under a shortcut: past the table it follows from g. Targets must have the value 0 or 1.
class MisereShortcut final : public Shortcut {
public:
    MisereShortcut(SeriesPointer swept, ShortcutPointer g, const MisereTail& tail)
        : Shortcut(std::move(swept)), g_(std::move(g)), gWhereMisereIs_(tail.gWhereMisereIs)
    {}

    Nimber valuePastTable(Heap heap, const Progress& progress) const override
    {
        return std::ranges::find(gWhereMisereIs_, g_->valueOf(heap, progress)) - gWhereMisereIs_.begin();
    }

    void appendMovesPastTable(std::vector<Move>& moves, const Target& target, std::size_t most,
                              const Progress& progress) const override
    {
        const Nimber g = gWhereMisereIs_.at(target.value);
        if (g >= 0) g_->appendMovesPastTable(moves, {target.heap, target.size, target.options, g}, most, progress);
    }

private:
    ShortcutPointer g_;
    std::array<Nimber, 2> gWhereMisereIs_;
};

/// Sweeps the heaps of the shortcut's table, and leaves the rest to it.
MisereValues sweepEdits(const RuleValues& normal, const ShortcutPointer& shortcut, const Progress& progress)
{
    const auto sweep = sweptTable(normal.rule, shortcut->table(), progress);
    const MisereTail tail = shortcut->misereTail(*sweep, progress);
    const auto joined = [&](Heap inTable, Heap pastIt) {
        return inTable < sweep->size() - 1 ? inTable : std::min(pastIt, normal.largestHeap);
    };
    return {joined(sweep->boutonUpTo(), tail.swappedUpTo), joined(sweep->tameUpTo(), tail.tameUpTo), normal.largestHeap,
            std::make_shared<const MisereShortcut>(sweep, shortcut, tail)};
}

/// For Staircases and ValueRuns, which work out g⁻ as they do g.
template <class Values> MisereValues sweepStretches(const Values& g, const Progress& progress)
{
    const std::shared_ptr<const Values> misere = g.misere(progress);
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
        return sweptSoFar(sweptTable(normal.rule, *table, progress));
    if (const auto* period = std::get_if<ProvedPeriod>(&normal.method)) return sweepPeriods(normal, *period, progress);
    if (const auto* stairs = std::get_if<StaircasesPointer>(&normal.method)) return sweepStretches(**stairs, progress);
    if (const auto* runs = std::get_if<ValueRunsPointer>(&normal.method)) return sweepStretches(**runs, progress);
    if (!normal.rule.edits().empty()) return sweepEdits(normal, std::get<ShortcutPointer>(normal.method), progress);
    return {.boutonUpTo = normal.largestHeap, .tameUpTo = normal.largestHeap};
}

} // namespace grundyscope
