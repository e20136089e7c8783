#include "core/games/last_take/last_take_table.h"

#include "core/base/memory.h"
#include "core/games/last_take/last_take_values.h"
#include "core/games/mex/mex_terms.h"
#include "core/games/mex/option_counts.h"
#include "core/games/takes/allowed_takes.h"
#include "core/rules/bound_reader.h"

#include <deque>

namespace grundyscope {
namespace {

using Change = LastTakeValues::Change;

/// Min or max at one heap, for each last take up to `covered`, clamped to 0..N + 1.
class BoundByLast {
public:
    BoundByLast(const LastTakeRule& rule, Bound bound, Heap lastHeap, Heap covered, const Progress& progress)
        : rule_(rule), bound_(bound), lastHeap_(lastHeap), covered_(covered), progress_(progress)
    {}

    /// At index `last`, from 1.
    const std::vector<Heap>& at(Heap heap)
    {
        const TakeFormula& formula = rule_.bounds[static_cast<std::size_t>(bound_)];
        if (const std::optional<Heap> edit = rule_.input.edits.at(bound_, heap)) {
            edited_.assign(covered_ + 1, clamped(*edit));
            return edited_;
        }
        if (!ofFormula_.empty() && !formula.usesHeap()) return ofFormula_;
        LineEvaluator evaluator(formula, {Coordinate::fixedAt(heap), Coordinate::rising()},
                                bound_ == Bound::Min ? Reading::Ceiling : Reading::Floor, progress_);
        ofFormula_.resize(covered_ + 1);
        for (Heap last = 1; last <= covered_; ++last) ofFormula_[last] = clamped(evaluator.at(last));
        return ofFormula_;
    }

private:
    Heap clamped(Heap value) const { return std::clamp<Heap>(value, bound_ == Bound::Min ? 1 : 0, lastHeap_ + 1); }

    const LastTakeRule& rule_;
    Bound bound_;
    Heap lastHeap_;
    Heap covered_;
    Progress progress_;
    std::vector<Heap> ofFormula_;
    std::vector<Heap> edited_;
};

/// The takes of one set, from heap after heap.
class TakesOfHeaps {
public:
    TakesOfHeaps(AllowedTakes takes, Heap lastHeap, const Progress& progress)
        : takes_(std::move(takes)), fixed_(takes_.fixedWithin({1, lastHeap}, progress)), progress_(progress)
    {}

    const TakeRuns& fixed() const { return fixed_; }

    /// Replaces `runs`. Requires a window within 1..heap.
    void read(Heap heap, HeapRange window, TakeRuns& runs)
    {
        runs.clear();
        appendWithin(runs, fixed_, window);
        if (takes_.isFixed() || window.empty()) return;
        if (!varying_) varying_ = std::make_unique<VaryingTakes>(takes_, progress_);
        varying_->read(heap, window, ofVarying_);
        runs = unionOf(runs, ofVarying_);
    }

    /// Frees what reading a set with n has built, of which there is no room for thousands.
    void rest() { varying_.reset(); }

private:
    AllowedTakes takes_;
    TakeRuns fixed_;
    Progress progress_;
    std::unique_ptr<VaryingTakes> varying_;
    TakeRuns ofVarying_;
};

/// The takes that the set allows, by heap and last take.
class TakesByLast {
public:
    TakesByLast(const LastTakeRule& rule, Heap lastHeap, const Progress& progress)
        : rule_(rule), lastHeap_(lastHeap), progress_(progress)
    {}

    /// Makes the sets for the last takes up to that.
    void cover(Heap covered)
    {
        const Heap count = usesLast() ? covered : 1;
        for (Heap last = std::ssize(sets_) + 1; last <= count; ++last) {
            sets_.emplace_back(AllowedTakes(rule_.takes, rule_.parametersAfter(std::to_string(last)), progress_),
                               lastHeap_, progress_);
            if (last % 256 == 1) requireMemory(sets_.back().fixed().size() * sizeof(HeapRange) * 256, "the takes");
        }
    }

    bool usesLast() const { return rule_.takesUseLast; }
    bool allowsAll() const { return !usesLast() && sets_[0].fixed() == TakeRuns{{1, lastHeap_}}; }

    void read(Heap heap, Heap last, HeapRange window, TakeRuns& runs)
    {
        constexpr Heap mostSetsKeptReady = 1024;
        if (usesLast()) {
            sets_[last - 1].read(heap, window, runs);
            if (last > mostSetsKeptReady) sets_[last - 1].rest();
            return;
        }
        if (std::exchange(heapInHand_, heap) != heap) sets_[0].read(heap, {1, heap}, ofHeapInHand_);
        runs.clear();
        appendWithin(runs, ofHeapInHand_, window);
    }

private:
    const LastTakeRule& rule_;
    Heap lastHeap_;
    Progress progress_;
    std::deque<TakesOfHeaps> sets_;
    Heap heapInHand_ = 0;
    TakeRuns ofHeapInHand_;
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

/// Works out the heaps in order, each for the last takes up to `covered`.
class TableFiller {
public:
    TableFiller(const LastTakeRule& rule, Heap lastHeap, Heap covered, TakesByLast& takes, const Progress& progress)
        : covered_(covered),
          progress_(progress),
          quiet_(progress.quiet()),
          takes_(takes),
          mins_(rule, Bound::Min, lastHeap, covered, quiet_),
          maxes_(rule, Bound::Max, lastHeap, covered, quiet_),
          opening_(rule.hasOpening() ? &rule.opening() : nullptr),
          options_(lastHeap),
          terms_(lastHeap),
          table_(std::make_shared<LastTakeValues>(covered))
    {
        takes.cover(covered);
        if (opening_ != nullptr) {
            opening_->blamed([&] { openingTakes_.emplace(opening_->moves.takes, lastHeap, quiet_); });
            openingBounds_.emplace(opening_->moves.bounds, quiet_);
        }
        table_->append({Change()});
    }

    /// Stops with none at a move that takes more than is covered. largestTakeSeen() is then that take.
    std::optional<LastTakeTable> fill()
    {
        const Heap lastHeap = terms_.lastHeap();
        for (Heap heap = 1; heap <= lastHeap; ++heap) {
            addHeap(heap);
            if (largestTake_ > covered_) return std::nullopt;
            const double share = static_cast<double>(heap) / static_cast<double>(lastHeap);
            terms_.report(heap + 1, covered_ >= lastHeap ? share * share : share, progress_);
        }
        return LastTakeTable{terms_.finish(), "counts of the values in reach", table_};
    }

    Heap largestTakeSeen() const { return largestTake_; }

private:
    void addHeap(Heap heap)
    {
        OptionCounts counts(options_.of(heap));
        std::vector<Change> row = rowOf(heap, counts);
        terms_.data()[heap] =
            opening_ != nullptr ? opening_->blamed([&] { return valueBeforeAnyMove(heap, counts); }) : 0;

        constexpr std::size_t longRow = 1024;
        if (row.size() > longRow) requireMemory(4 * row.size() * sizeof(Change), "the values by last take");
        options_.addRow(heap, row);
        table_->append(std::move(row));
    }

    Term valueBeforeAnyMove(Heap heap, OptionCounts& counts)
    {
        std::int32_t min = 0, max = 0;
        openingBounds_->read(heap, std::span(&min, 1), std::span(&max, 1));
        openingTakes_->read(heap, {min, std::min<Heap>(max, opening_->sparesWholeHeap ? heap - 1 : heap)}, runs_);
        return mexOf(runs_, counts);
    }

    /// A heap's value for each last take.
    std::vector<Change> rowOf(Heap heap, OptionCounts& counts)
    {
        const std::span<const Heap> min = mins_.at(heap), max = maxes_.at(heap);
        const bool usesLast = takes_.usesLast();
        const bool allowsAll = takes_.allowsAll();
        std::vector<Change> row;
        for (Heap last = 1, least = -1, most = -1; last <= covered_; ++last) {
            if (min[last] == least && std::min(max[last], heap) == most && !usesLast) continue;
            least = min[last];
            most = std::min(max[last], heap);
            if (last % 256 == 0) quiet_.check();
            if (!allowsAll) takes_.read(heap, last, {least, most}, runs_);
            const auto value =
                static_cast<std::uint16_t>(allowsAll ? mexOf(HeapRange{least, most}, counts) : mexOf(runs_, counts));
            if (row.empty() || row.back().value != value) row.push_back({static_cast<std::uint16_t>(last), value});
        }
        return row;
    }

    Term mexOf(HeapRange takes, OptionCounts& counts)
    {
        if (!takes.empty()) largestTake_ = std::max(largestTake_, takes.last);
        counts.moveTo(takes);
        return counts.mex(MexTerms::noPass);
    }

    Term mexOf(const TakeRuns& takes, OptionCounts& counts)
    {
        if (takes.size() == 1) return mexOf(takes[0], counts);
        if (!takes.empty()) largestTake_ = std::max(largestTake_, takes.back().last);
        counts.moveTo(takes);
        return counts.mex(MexTerms::noPass);
    }

    Heap covered_;
    Progress progress_;
    Progress quiet_;
    TakesByLast& takes_;
    BoundByLast mins_;
    BoundByLast maxes_;
    const Opening* opening_;
    std::optional<TakesOfHeaps> openingTakes_;
    std::optional<BoundReader> openingBounds_;
    OptionValues options_;
    MexTerms terms_;
    std::shared_ptr<LastTakeValues> table_;
    TakeRuns runs_;
    Heap largestTake_ = 0;
};

} // namespace

LastTakeTable lastTakeValues(const LastTakeRule& rule, Heap lastHeap, Heap leastCovered, const Progress& progress)
{
    // A try that is given up has cost a small part of the next, which covers eight times as much.
    constexpr Heap growth = 8;
    TakesByLast takes(rule, lastHeap, progress.quiet());
    for (Heap wanted = std::max(leastCovered, growth);;) {
        TableFiller filler(rule, lastHeap, std::clamp<Heap>(lastHeap, 1, wanted), takes, progress);
        if (std::optional<LastTakeTable> values = filler.fill()) return std::move(*values);
        wanted = std::max(growth * wanted, filler.largestTakeSeen());
    }
}

} // namespace grundyscope
