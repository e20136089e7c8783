#include "core/families/last_take/last_take_table.h"

#include "core/base/memory.h"
#include "core/families/mex/mex_terms.h"
#include "core/families/mex/option_counts.h"
#include "core/families/takes/allowed_takes.h"
#include "core/game/last_take_values.h"

namespace grundyscope {
namespace {

using Change = LastTakeValues::Change;

/// Min or max at one heap, for each last take, clamped to 0..N + 1.
class BoundByLast {
public:
    BoundByLast(const LastTakeRule& rule, Bound bound, Heap lastHeap, const Progress& progress)
        : rule_(rule), bound_(bound), lastHeap_(lastHeap), progress_(progress)
    {}

    /// At index `last`, from 1.
    const std::vector<Heap>& at(Heap heap)
    {
        const TakeFormula& formula = rule_.bounds[static_cast<std::size_t>(bound_)];
        if (const std::optional<Heap> edit = rule_.input.edits.at(bound_, heap)) {
            edited_.assign(lastHeap_ + 1, clamped(*edit));
            return edited_;
        }
        if (!ofFormula_.empty() && !formula.usesHeap()) return ofFormula_;
        LineEvaluator evaluator(formula, {Coordinate::fixedAt(heap), Coordinate::rising()},
                                bound_ == Bound::Min ? Reading::Ceiling : Reading::Floor, *rule_.context, progress_);
        ofFormula_.resize(lastHeap_ + 1);
        for (Heap last = 1; last <= lastHeap_; ++last) ofFormula_[last] = clamped(evaluator.at(last));
        return ofFormula_;
    }

private:
    Heap clamped(Heap value) const { return std::clamp<Heap>(value, bound_ == Bound::Min ? 1 : 0, lastHeap_ + 1); }

    const LastTakeRule& rule_;
    Bound bound_;
    Heap lastHeap_;
    Progress progress_;
    std::vector<Heap> ofFormula_;
    std::vector<Heap> edited_;
};

/// The takes that the set allows, by heap and last take.
class TakesByLast {
public:
    TakesByLast(const LastTakeRule& rule, Heap lastHeap, const Progress& progress) : progress_(progress)
    {
        for (Heap last = 1; last <= (rule.takesUseLast ? lastHeap : 1); ++last) {
            const AllowedTakes& takes = sets_.emplace_back(rule.takes, rule.parametersAfter(last), progress);
            fixed_.push_back(takes.fixedWithin({1, lastHeap}, progress));
            if (last == 1)
                requireMemory(fixed_[0].size() * sizeof(HeapRange) * (rule.takesUseLast ? lastHeap : 1), "the takes");
        }
    }

    bool usesLast() const { return sets_.size() > 1; }
    bool allowsAll(Heap lastHeap) const { return !usesLast() && fixed_[0] == TakeRuns{{1, lastHeap}}; }

    void read(Heap heap, Heap last, HeapRange window, TakeRuns& runs)
    {
        const std::size_t index = usesLast() ? last - 1 : 0;
        runs.clear();
        if (window.empty()) return;
        if (sets_[index].isFixed()) return appendWithin(runs, fixed_[index], window);
        if (usesLast()) {
            runs = sets_[index].at(heap, window, progress_);
            return;
        }
        if (std::exchange(heapOfVarying_, heap) != heap) varying_ = sets_[0].at(heap, {1, heap}, progress_);
        appendWithin(runs, varying_, window);
    }

private:
    Progress progress_;
    std::vector<AllowedTakes> sets_;
    std::vector<TakeRuns> fixed_;
    Heap heapOfVarying_ = 0;
    TakeRuns varying_;
};

/// For the heap in hand, the value that each take leads to.
class OptionValues {
public:
    explicit OptionValues(Heap lastHeap) : values_(lastHeap + 2), changesAt_(lastHeap + 1) {}

    /// At index `take`. Requires the heaps in order, each after the row of the one before.
    const Term* of(Heap heap)
    {
        // Heap m stands at index N − m, so that a larger take is a larger index.
        for (const auto& [left, value] : std::exchange(changesAt_[heap], {})) values_[lastHeap() - left] = value;
        return &values_[lastHeap() - heap];
    }

    void addRow(Heap heap, std::span<const Change> row)
    {
        for (const Change change : row)
            if (heap + change.lastTake <= lastHeap())
                changesAt_[heap + change.lastTake].emplace_back(heap, change.value);
    }

private:
    Heap lastHeap() const { return std::ssize(changesAt_) - 1; }

    std::vector<Term> values_;

    /// By the heap from which on it counts: a smaller heap, and its value after the take that leads there.
    std::vector<std::vector<std::pair<std::uint16_t, std::uint16_t>>> changesAt_;
};

/// A heap's value for each last take, given its bounds at index `last`.
std::vector<Change> rowOf(Heap heap, std::span<const Heap> min, std::span<const Heap> max, TakesByLast& takes,
                          OptionCounts& counts, const Progress& progress)
{
    const Heap lastHeap = std::ssize(min) - 1;
    const bool usesLast = takes.usesLast();
    const bool allowsAll = takes.allowsAll(lastHeap);
    std::vector<Change> row;
    TakeRuns runs;
    for (Heap last = 1, least = -1, most = -1; last <= lastHeap; ++last) {
        if (min[last] == least && std::min(max[last], heap) == most && !usesLast) continue;
        least = min[last];
        most = std::min(max[last], heap);
        if (last % 256 == 0) progress.check();
        if (allowsAll) {
            counts.moveTo(HeapRange{least, most});
        } else {
            takes.read(heap, last, {least, most}, runs);
            counts.moveTo(runs);
        }
        const auto value = static_cast<std::uint16_t>(counts.mex(MexTerms::noPass));
        if (row.empty() || row.back().value != value) row.push_back({static_cast<std::uint16_t>(last), value});
    }
    return row;
}

} // namespace

GameValues lastTakeValues(const LastTakeRule& rule, Heap lastHeap, const Progress& progress)
{
    const Progress quiet = progress.quiet();
    std::vector<Bounds> openings(lastHeap + 1);
    asOpening([&] { rule.opening.read(0, openings, quiet); });
    BoundByLast mins(rule, Bound::Min, lastHeap, quiet);
    BoundByLast maxes(rule, Bound::Max, lastHeap, quiet);
    TakesByLast takes(rule, lastHeap, quiet);
    OptionValues options(lastHeap);
    MexTerms terms(lastHeap);
    const auto table = std::make_shared<LastTakeValues>();
    table->append({Change()});

    for (Heap heap = 1; heap <= lastHeap; ++heap) {
        OptionCounts counts(options.of(heap));
        std::vector<Change> row = rowOf(heap, mins.at(heap), maxes.at(heap), takes, counts, quiet);
        counts.moveTo(HeapRange{1, openings[heap].max});
        terms.data()[heap] = counts.mex(MexTerms::noPass);

        constexpr std::size_t longRow = 1024;
        if (row.size() > longRow) requireMemory(4 * row.size() * sizeof(Change), "the values by last take");
        options.addRow(heap, row);
        table->append(std::move(row));
        const double share = static_cast<double>(heap) / static_cast<double>(lastHeap);
        terms.report(heap + 1, share * share, progress);
    }
    return {terms.finish(), "counts of the values in reach", table};
}

} // namespace grundyscope
